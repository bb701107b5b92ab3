package dev.shortener.internal.access;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.internal.Secret;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.LinkTokens;
import dev.shortener.link.DeleteToken;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a key, a token or a session into a caller. */
public final class Authenticator {
    private static final Pattern SESSION = Pattern.compile("(\\w{1,22})\\.(\\d{1,12})\\.([\\w-]{22})");

    private final KeyRing keys;
    private final BatchedLinks links;
    private final Secret secret;
    private final Clock clock;
    private final Optional<KeyRing.Entry> admin;

    public Authenticator(KeyRing keys, BatchedLinks links, Secret secret, Clock clock, @Nullable String adminKey) {
        this.keys = keys;
        this.links = links;
        this.secret = secret;
        this.clock = clock;
        this.admin = Optional.ofNullable(adminKey).map(key -> new KeyRing.Entry(Caller.ADMIN, Tokens.hash(key)));
    }

    public CompletableFuture<Caller> authenticate(String given) {
        Optional<DeleteToken> token = isAdminKey(given) ? Optional.empty() : DeleteToken.parse(given);
        return token.isPresent() ? holderOf(token.get()) : key(given).thenApply(KeyRing.Entry::holder);
    }

    /** A session is the key's id, its end, and a signature over those and the key's hash. Nothing is stored. */
    public CompletableFuture<String> openSession(String key, Duration lifetime) {
        return key(key).thenApply(entry -> session(entry, lifetime));
    }

    public CompletableFuture<Optional<String>> renewSession(Caller.KeyHolder holder, Duration lifetime) {
        return entryOf(holder.id()).thenApply(found -> found.map(entry -> session(entry, lifetime)));
    }

    public CompletableFuture<Optional<Caller.KeyHolder>> resumeSession(String session) {
        Matcher parts = SESSION.matcher(session);
        if (!parts.matches()
                || Long.parseLong(parts.group(2)) <= clock.instant().getEpochSecond()) {
            return completedFuture(Optional.empty());
        }
        return entryOf(parts.group(1))
                .thenApply(found -> found.filter(entry -> Tokens.same(parts.group(3), signature(entry, parts.group(2))))
                        .map(KeyRing.Entry::holder));
    }

    private CompletableFuture<Optional<KeyRing.Entry>> entryOf(String id) {
        return id.equals(Caller.ADMIN.id()) ? completedFuture(admin) : keys.find(id);
    }

    private String session(KeyRing.Entry entry, Duration lifetime) {
        String end = Long.toString(clock.instant().plus(lifetime).getEpochSecond());
        return entry.holder().id() + "." + end + "." + signature(entry, end);
    }

    private CompletableFuture<KeyRing.Entry> key(String given) {
        if (isAdminKey(given)) {
            return completedFuture(admin.orElseThrow());
        }
        return KeyRing.idOf(given)
                .map(keys::find)
                .orElseGet(() -> completedFuture(Optional.empty()))
                .thenApply(found -> found.filter(entry -> proves(given, entry)).orElseThrow(Authenticator::unknown));
    }

    private CompletableFuture<Caller> holderOf(DeleteToken token) {
        return links.find(token.code())
                .thenApply(lookup -> LinkTokens.linkOf(token, lookup)
                        .<Caller>map(link -> new Caller.TokenHolder(token))
                        .orElseThrow(Authenticator::unknown));
    }

    private boolean isAdminKey(String given) {
        return admin.isPresent() && proves(given, admin.get());
    }

    private String signature(KeyRing.Entry entry, String end) {
        return Tokens.shorten(secret.sign("session", entry.holder().id(), end, entry.hash()));
    }

    private static boolean proves(String given, KeyRing.Entry entry) {
        return Tokens.same(Tokens.hash(given), entry.hash());
    }

    private static ShortenerException unknown() {
        return new ShortenerException(
                Problem.UNAUTHORIZED, "This key or token is not known. It may have been revoked.");
    }
}
