package dev.shortener.internal.access;

import dev.shortener.StoreUnavailableException;
import dev.shortener.access.Caller;
import dev.shortener.internal.Secret;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.work.Futures;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;

/** Opens, resumes and closes sessions. A session is signed over its key's hash, so it also ends with the key. */
public final class SessionIssuer {
    private static final int RANDOM_LENGTH = 11;

    private final Authenticator authenticator;
    private final SignOuts signOuts;
    private final Secret secret;
    private final Clock clock;

    public SessionIssuer(Authenticator authenticator, SignOuts signOuts, Secret secret, Clock clock) {
        this.authenticator = authenticator;
        this.signOuts = signOuts;
        this.secret = secret;
        this.clock = clock;
    }

    public String open(String key, Duration lifetime) {
        return issue(Futures.await(authenticator.key(key)), lifetime);
    }

    public Optional<String> renew(Caller.KeyHolder holder, Duration lifetime) {
        return Futures.await(authenticator.keyWithId(holder.id())).map(key -> issue(key, lifetime));
    }

    public Optional<Caller.KeyHolder> resume(String text) {
        return unexpired(text)
                .flatMap(session -> signerOf(session).filter(key -> !signOuts.includes(session)))
                .map(KeyRing.Entry::holder);
    }

    public void close(String text) {
        try {
            unexpired(text)
                    .filter(session -> signOuts.areKept() && isGenuine(session))
                    .ifPresent(signOuts::add);
        } catch (StoreUnavailableException e) {
            // Signing out must work in an outage. SignOuts keeps what it could not write, and the sweeper writes it
            // later.
        }
    }

    /** A store that keeps no records may be shared with release 1.0.0, which reads no session that has a nonce. */
    private String issue(KeyRing.Entry key, Duration lifetime) {
        String id = key.holder().id();
        long expiry = clock.instant().plus(lifetime).getEpochSecond();
        String nonce = signOuts.areKept() ? nonce(id, expiry, Tokens.id()) : "";
        return new Session(id, expiry, nonce, signature(key, expiry, nonce)).text();
    }

    private Optional<Session> unexpired(String text) {
        return Session.parse(text)
                .filter(session -> session.expiry() > clock.instant().getEpochSecond());
    }

    private Optional<KeyRing.Entry> signerOf(Session session) {
        return Futures.await(authenticator.keyWithId(session.keyId()))
                .filter(key -> Tokens.same(session.signature(), signature(key, session.expiry(), session.nonce())));
    }

    private boolean isGenuine(Session session) {
        String nonce = session.nonce();
        return nonce.isEmpty()
                ? signerOf(session).isPresent()
                : Tokens.same(nonce, nonce(session.keyId(), session.expiry(), nonce.substring(0, RANDOM_LENGTH)));
    }

    /** The second half signs the first without the key's hash, so a sign-out can be checked while the store is down. */
    private String nonce(String keyId, long expiry, String random) {
        String seal = Tokens.shorten(secret.sign("session nonce", keyId, Long.toString(expiry), random));
        return random + seal.substring(0, RANDOM_LENGTH);
    }

    private String signature(KeyRing.Entry key, long expiry, String nonce) {
        return Tokens.shorten(secret.sign("session", key.holder().id(), expiry + nonce, key.hash()));
    }
}
