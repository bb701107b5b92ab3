package dev.shortener;

import dev.shortener.access.Caller;
import dev.shortener.internal.access.Authenticator;
import dev.shortener.internal.access.SessionIssuer;
import dev.shortener.internal.work.Futures;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Tells who is asking. A key that is due for a check while the store is down is not let in: the call fails with {@link
 * StoreUnavailableException}. Nothing here slows down guessing; see {@link Shortener} for threads.
 */
public final class Credentials {
    private final Authenticator authenticator;
    private final SessionIssuer sessions;

    Credentials(Authenticator authenticator, SessionIssuer sessions) {
        this.authenticator = authenticator;
        this.sessions = sessions;
    }

    /**
     * The holder of an API key, the admin key or a link's token.
     *
     * @throws ShortenerException with {@link Problem#ALREADY_EXPIRED} for the token of an expired link, and {@link
     *     Problem#UNAUTHORIZED} for anything else that is not known
     */
    public Caller authenticate(String keyOrToken) {
        return Futures.await(authenticateAsync(keyOrToken));
    }

    public CompletableFuture<Caller> authenticateAsync(String keyOrToken) {
        return authenticator.authenticate(keyOrToken);
    }

    /**
     * Exchanges a key for a session, a short text fit for a cookie that does not reveal the key. It works on every
     * instance until its time is up, it is closed or the key is revoked.
     *
     * @throws ShortenerException with {@link Problem#UNAUTHORIZED} if the key is not known
     */
    public String openSession(String key, Duration lifetime) {
        return sessions.open(key, lifetime);
    }

    /**
     * A new session for someone who has proved their key already; empty if that key is gone. Restoring a backup into an
     * empty store ends every session, and this keeps whoever restored it signed in.
     */
    public Optional<String> renewSession(Caller.KeyHolder holder, Duration lifetime) {
        return sessions.renew(holder, lifetime);
    }

    /** The holder of a session; empty if it has ended or never was one. */
    public Optional<Caller.KeyHolder> resumeSession(String session) {
        return sessions.resume(session);
    }

    /**
     * Ends a session on every instance, so that a copy of it is of no use either. It does not fail while the store is
     * down: the session then ends here at once, and elsewhere when the store is back. Text that is no session is ignored.
     * On a store that keeps no records this does nothing, and forgetting the session is all that a caller can do.
     */
    public void closeSession(String session) {
        sessions.close(session);
    }
}
