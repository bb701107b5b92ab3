package dev.shortener.internal.access;

import dev.shortener.internal.Tokens;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A session's text, taken apart: {@code KEY-ID.EXPIRY.NONCE.SIGNATURE}. Nothing is stored for a session until it is
 * signed out of.
 *
 * @param expiry the second since 1970 at which it ends
 * @param nonce tells it from others of the same key and second. It is empty, and so is its place in the text, in the form
 *     that release 1.0.0 reads and writes
 */
record Session(String keyId, long expiry, String nonce, String signature) {
    private static final Pattern FORM =
            Pattern.compile("(\\w{1,22})\\.([1-9]\\d{0,11})(?:\\.([\\w-]{22}))?\\.([\\w-]{22})");

    static Optional<Session> parse(String text) {
        return Optional.of(FORM.matcher(text))
                .filter(Matcher::matches)
                .map(parts -> new Session(
                        parts.group(1),
                        Long.parseLong(parts.group(2)),
                        Objects.toString(parts.group(3), ""),
                        parts.group(4)));
    }

    String text() {
        return keyId + "." + expiry + "." + (nonce.isEmpty() ? "" : nonce + ".") + signature;
    }

    /** Identifies the session. Where there is a nonce, that is all that a sign-out checks, so no other part goes in. */
    String hash() {
        return Tokens.hash(nonce.isEmpty() ? text() : nonce);
    }

    @Override
    public String toString() {
        return "Session[keyId=" + keyId + "]";
    }
}
