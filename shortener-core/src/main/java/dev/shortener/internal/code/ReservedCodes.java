package dev.shortener.internal.code;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import dev.shortener.internal.target.OwnAddresses;
import java.util.List;

/** The first path segments that belong to routes. The list never grows: a new name would shadow a printed link. */
public final class ReservedCodes {
    private static final List<String> ROUTES = List.of(
            "api",
            "ui",
            "create",
            "info",
            "url",
            "summary",
            "health",
            "metrics",
            "robots.txt",
            "favicon.ico",
            ".well-known");

    private final OwnAddresses addresses;

    /** Also reserves the first segment of each domain's base path, on that domain alone. */
    public ReservedCodes(OwnAddresses addresses) {
        this.addresses = addresses;
    }

    /** Whether a base path, which is empty or like {@code /go}, begins as one of the routes does. */
    public static boolean hidesRoute(String basePath) {
        return !basePath.isEmpty() && ROUTES.contains(firstSegment(basePath.substring(1)));
    }

    public boolean contains(Code code) {
        String first = firstSegment(code.value());
        String basePath = addresses.of(code.domain()).path();
        return ROUTES.contains(first) || (!basePath.isEmpty() && first.equals(firstSegment(basePath.substring(1))));
    }

    public void requireFree(Code code) {
        if (contains(code)) {
            throw new ShortenerException(
                    Problem.INVALID_CODE,
                    "'" + firstSegment(code.value()) + "' is reserved for the service's own routes.");
        }
    }

    private static String firstSegment(String path) {
        int slash = path.indexOf('/');
        return Text.foldAscii(slash < 0 ? path : path.substring(0, slash));
    }
}
