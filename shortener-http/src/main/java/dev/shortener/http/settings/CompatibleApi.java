package dev.shortener.http.settings;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another shortener's API, which the setting {@code compatible-apis} has the service answer too. */
public enum CompatibleApi {
    YOURLS("yourls-api.php"),
    SHLINK("rest/v1 rest/v2 rest/v3 rest/health");

    /** Begins the name of the Micronaut property that is set for each API that is on. Its beans require that property. */
    public static final String PROPERTY = "compatible-apis.";

    private final String paths;
    private final Pattern start;

    CompatibleApi(String paths) {
        this.paths = paths;
        this.start =
                Pattern.compile(paths().map(Pattern::quote).collect(Collectors.joining("|", "/(?:", ")(?:/|\\z)")));
    }

    /** The API answers at these paths and below them. They have no slash at either end. */
    Stream<String> paths() {
        return Stream.of(paths.split(" ", -1));
    }

    /** Whether a request's path, without the base path, is one of this API's. */
    public boolean answers(String path) {
        return start.matcher(path).lookingAt();
    }
}
