package dev.shortener.visitor;

import dev.shortener.Credentials;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.visit.Resolution;
import io.github.bucket4j.TimeMeter;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Slows down the guessing of keys, tokens and links' passwords. A client may be wrong 100 times, then 10 times a minute.
 * Beyond that, a right guess and a wrong one get the same {@link RateLimitedException}. Passwords are counted apart from
 * keys and tokens, and clients are told apart as in {@link ClientRateLimit}. Thread-safe: share one among all requests.
 */
public final class GuessThrottle {
    static final int BURST = 100;
    private static final int PER_MINUTE = 10;

    private final ClientRateLimit keys;
    private final ClientRateLimit passwords;

    GuessThrottle(TimeMeter time) {
        this.keys =
                new ClientRateLimit(BURST, PER_MINUTE, "Too many wrong keys or tokens came from this address.", time);
        this.passwords =
                new ClientRateLimit(BURST, PER_MINUTE, "Too many passwords were tried from this address.", time);
    }

    /** A throttle that has seen no guesses. It has no thread, and nothing to close. */
    public static GuessThrottle create() {
        return new GuessThrottle(TimeMeter.SYSTEM_NANOTIME);
    }

    /**
     * Runs a check of a key or token, and passes on its result or its exception.
     *
     * @param check changes nothing, and refuses a wrong key with {@link Problem#UNAUTHORIZED}, as {@link Credentials}
     *     does
     * @throws RateLimitedException instead of the check's result or exception, if the client has been wrong too often
     */
    public <T> T tryKey(InetAddress client, Supplier<T> check) {
        keys.requireAny(client);
        T result;
        try {
            result = check.get();
        } catch (RuntimeException e) {
            recordOutcome(client, e);
            throw e;
        }
        recordOutcome(client, null);
        return result;
    }

    /**
     * As {@link #tryKey}, for a check that does not block. The future fails with {@link RateLimitedException} if the client
     * runs out of guesses during the check.
     *
     * @throws RateLimitedException at once, if the client has run out already
     */
    public <T> CompletableFuture<T> tryKeyAsync(InetAddress client, Supplier<CompletableFuture<T>> check) {
        keys.requireAny(client);
        CompletableFuture<T> result = check.get();
        return result.handle((value, failure) -> {
            recordOutcome(client, failure);
            return result.join();
        });
    }

    /**
     * Makes a visit that carries a password. A visit with the right password is counted and cannot be refused
     * afterwards, so the guess is charged beforehand, and refunded unless the password was wrong.
     *
     * @throws RateLimitedException at once and without the visit, if the client has been wrong too often
     */
    public CompletableFuture<Resolution> tryPasswordAsync(
            InetAddress client, Supplier<CompletableFuture<Resolution>> visit) {
        passwords.take(client);
        return visit.get().whenComplete((resolution, failure) -> {
            if (!(resolution instanceof Resolution.PasswordRequired)) {
                passwords.giveBack(client);
            }
        });
    }

    /**
     * Charges a wrong key once its check has finished, and refuses even a right key if the client ran out of guesses
     * meanwhile. Parallel guesses thus reveal no more than serial ones, while any number of right keys can be checked
     * at once.
     */
    private void recordOutcome(InetAddress client, @Nullable Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof ShortenerException refusal && refusal.problem() == Problem.UNAUTHORIZED) {
            keys.take(client);
        } else {
            keys.requireAny(client);
        }
    }
}
