package dev.shortener.visitor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks up the headers of one request, ignoring the letter case of their names. It is used only until that request is
 * answered. On a servlet it is {@code name -> Collections.list(request.getHeaders(name))}.
 */
@FunctionalInterface
public interface RequestHeaders {
    /** The value of each header line of this name, in the order sent and not split at commas. Empty if there is none. */
    List<String> all(String name);

    /** The first of {@link #all}, or null. Override it where a framework can find one value without making a list. */
    default @Nullable String first(String name) {
        List<String> values = all(name);
        return values.isEmpty() ? null : values.get(0);
    }

    /** Whether the client is a browser, whose {@code Accept} lists HTML first. HTTP libraries list it later, if at all. */
    default boolean wantsPage() {
        String accept = first("accept");
        return accept != null && accept.regionMatches(true, 0, "text/html", 0, "text/html".length());
    }

    /**
     * The key or token in {@code Authorization: Bearer} or {@code X-Api-Key}. Other schemes, such as a proxy's {@code
     * Basic}, are ignored. An empty key is returned too, so that it is refused as wrong and not taken for no key.
     *
     * @throws ShortenerException if the two headers hold different keys
     */
    default Optional<String> key() {
        String scheme = "Bearer";
        String authorization = first("Authorization");
        String bearer = authorization != null && authorization.regionMatches(true, 0, scheme, 0, scheme.length())
                ? authorization.substring(scheme.length()).trim()
                : null;
        String header = first("X-Api-Key");
        if (bearer != null && header != null && !bearer.equals(header)) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "Authorization and X-Api-Key hold different keys. Send one.");
        }
        return Optional.ofNullable(bearer == null ? header : bearer)
                .map(bytes -> new String(bytes.getBytes(ISO_8859_1), UTF_8));
    }
}
