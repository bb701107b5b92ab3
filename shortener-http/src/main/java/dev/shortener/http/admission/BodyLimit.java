package dev.shortener.http.admission;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import io.netty.handler.codec.http.HttpMethod;

/** How large a request's body may be. */
public enum BodyLimit {
    USUAL(128 << 10, "128 KiB"),

    /** Room for 64 KiB of rules in JSON that is indented, or has every letter escaped, beside the longest URLs. */
    LINK(512 << 10, "512 KiB"),

    /** A page's form has room for an overlong paste, so that the page can refuse it and keep the other fields. */
    FORM(Body.IN_MEMORY, "1 MiB"),

    BATCH(8 << 20, "8 MiB"),
    IMPORT(1 << 30, "1 GiB"),

    /** An import, with room for the form around it. */
    UPLOAD((1 << 30) + (128 << 10), "1 GiB");

    private final int bytes;
    private final String words;

    BodyLimit(int bytes, String words) {
        this.bytes = bytes;
        this.words = words;
    }

    public static BodyLimit of(HttpMethod method, String path) {
        if (method.equals(HttpMethod.POST)) {
            return ofPost(path);
        }
        return method.equals(HttpMethod.PATCH) && path.startsWith("/api/v1/links/") ? LINK : USUAL;
    }

    private static BodyLimit ofPost(String path) {
        return switch (path) {
            case "/api/v1/links" -> LINK;
            case "/api/v1/links/batch", "/api/v1/links/edit", "/api/v1/links/delete" -> BATCH;
            case "/api/v1/import" -> IMPORT;
            case "/ui/import" -> UPLOAD;
            default -> path.startsWith("/ui/") ? FORM : USUAL;
        };
    }

    public long bytes() {
        return bytes;
    }

    /** Whether the body is read only once its route has checked the caller's rights and asks for it. */
    public boolean needsRights() {
        return bytes > Body.IN_MEMORY;
    }

    public ShortenerException exceeded() {
        return new ShortenerException(Problem.TOO_LARGE, "This request's body can have at most " + words + ".");
    }
}
