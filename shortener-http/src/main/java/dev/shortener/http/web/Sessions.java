package dev.shortener.http.web;

import dev.shortener.Credentials;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.http.access.KeyThrottle;
import dev.shortener.link.DeleteToken;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Authenticates a browser, by a session that an API key opens or by links' tokens. Signing in drops the tokens, so
 * revoking a key removes all access from a browser that was signed in with it. Tokens that release 1.0.0 left beside a
 * session are kept but not used, since their owner has not yet been asked to save them.
 */
@Singleton
final class Sessions {
    static final String COOKIE = "session";
    private static final Duration LIFETIME = Duration.ofDays(7);

    /**
     * Finds the token in a pasted private link. Mail and chat programs put punctuation around a link, and some encode
     * its {@code #}.
     */
    private static final Pattern PASTED_TOKEN =
            Pattern.compile("(?:.*(?:#|%23))?\\W*?((?:k\\.[\\w-]{2,1400}|[\\w-]{1,64})\\.[\\w-]{22})");

    private final Credentials credentials;
    private final KeyThrottle guesses;

    Sessions(Shortener shortener, KeyThrottle guesses) {
        this.credentials = shortener.credentials();
        this.guesses = guesses;
    }

    /** Whether the browser has a session, which may turn out to have ended. */
    static boolean hasSessionCookie(Cookies cookies) {
        return cookies.get(COOKIE).isPresent();
    }

    /**
     * Checks the session cookie, and returns the request with the key that is signed in. Removes the cookie of an ended
     * session.
     */
    PageRequest resume(PageRequest page) {
        Optional<String> session = page.cookies().get(COOKIE);
        if (session.isEmpty()) {
            return page;
        }
        Optional<Caller.KeyHolder> holder = credentials.resumeSession(session.get());
        if (holder.isEmpty()) {
            page.cookies().remove(COOKIE);
        }
        return page.with(page.frame().signedIn(holder.orElse(null)));
    }

    PageRequest signIn(PageRequest page, String key) {
        String session = check(
                page,
                () -> credentials.openSession(key.strip(), LIFETIME),
                "This key is not known. It may have been revoked.");
        page.cookies().get(COOKIE).ifPresent(credentials::closeSession);
        page.cookies().set(COOKIE, session, LIFETIME);
        page.recent().forgetTokens();
        return resume(page);
    }

    /**
     * Ends the session and forgets the recent links, without first checking the session in the store, so that signing
     * out works during an outage. A browser with no session keeps its links: the form then comes from a stale tab, and
     * must not erase tokens that were made after an earlier sign-out.
     */
    void signOut(PageRequest page) {
        if (hasSessionCookie(page.cookies())) {
            end(page);
            page.recent().forgetAll();
        }
    }

    /** Ends the session, also for any copy of its cookie, and leaves the browser its recent links. */
    void end(PageRequest page) {
        page.cookies().get(COOKIE).ifPresent(credentials::closeSession);
        page.cookies().remove(COOKIE);
    }

    /**
     * Issues a new session if this request restored a backup, and so replaced the secret that signed the old session.
     */
    void renewAfterRestore(PageRequest page) {
        Caller.KeyHolder holder = page.frame().key();
        if (holder != null
                && page.cookies()
                        .get(COOKIE)
                        .flatMap(credentials::resumeSession)
                        .isEmpty()) {
            credentials
                    .renewSession(holder, LIFETIME)
                    .ifPresent(session -> page.cookies().set(COOKIE, session, LIFETIME));
        }
    }

    /** The token in a private link, if it opens a link. */
    DeleteToken tokenIn(PageRequest page, String pasted) {
        Matcher found = PASTED_TOKEN.matcher(pasted);
        if (!found.lookingAt()) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "This private link is incomplete. It ends in #, the link's code, a full stop and 22 more characters.");
        }
        check(
                page,
                () -> credentials.authenticate(found.group(1)),
                "This opens no link. The link may have been deleted, or its token ended.");
        return new DeleteToken(found.group(1));
    }

    /** Takes a private link, a token or else an API key, from a browser that is not signed in. */
    PageRequest acceptCredential(PageRequest page, String credential) {
        if (!credential.contains("/ui/open")
                && DeleteToken.parse(credential.strip()).isEmpty()) {
            return signIn(page, credential);
        }
        DeleteToken token = tokenIn(page, credential);
        page.recent().add(token.code(), Optional.of(token));
        return page;
    }

    private <T> T check(PageRequest page, Supplier<T> guess, String whenUnknown) {
        try {
            return guesses.check(page.request(), guess);
        } catch (ShortenerException e) {
            throw e.problem() == Problem.UNAUTHORIZED ? new ShortenerException(e.problem(), whenUnknown) : e;
        }
    }
}
