package dev.shortener.http.access;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.visitor.RequestHeaders;
import io.micronaut.http.HttpRequest;
import java.util.Optional;

/** The key or token that a request carries. */
public final class KeyHeader {
    private static final String BEARER = "Bearer";

    private KeyHeader() {}

    /**
     * Reads the key from {@code Authorization: Bearer} or {@code X-Api-Key}. Other schemes, such as a proxy's
     * {@code Basic}, are ignored. An empty key is returned too, so that it is refused as wrong and the caller is not
     * treated as anonymous.
     */
    public static Optional<String> of(HttpRequest<?> request) {
        return of(request.getHeaders()::getAll);
    }

    /** As {@link #of(HttpRequest)}, for a request that no route answers. */
    public static Optional<String> of(RequestHeaders headers) {
        String authorization = headers.first("Authorization");
        String bearer = authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? authorization.substring(BEARER.length()).trim()
                : null;
        String header = headers.first("X-Api-Key");
        if (bearer != null && header != null && !bearer.equals(header)) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "Authorization and X-Api-Key hold different keys. Send one.");
        }
        return Optional.ofNullable(bearer == null ? header : bearer)
                .map(bytes -> new String(bytes.getBytes(ISO_8859_1), UTF_8));
    }
}
