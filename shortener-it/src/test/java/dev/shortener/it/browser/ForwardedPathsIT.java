package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.it.service.RawClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Whatever path is forwarded, a browser's own URL parser finds that it stays within the link's target. */
@ExtendWith(Instances.Shared.class)
class ForwardedPathsIT {
    private static final int PATHS_PER_TARGET = 300;

    private static final List<String> PIECES = List.of(
            "/",
            "/",
            "/",
            "//",
            ".",
            ".",
            "..",
            "..",
            "%2e",
            "%2E",
            "%2e%2e",
            "%252e",
            "%2F",
            "%2f",
            "%5C",
            "\\",
            "@",
            "%40",
            ":",
            ";",
            "%09",
            "\t",
            "%0A",
            "%0D",
            "%00",
            "%20",
            "%",
            "%2",
            "e%2e",
            "%2e%2",
            "2e",
            "e",
            "%3F",
            "%23",
            "&",
            "=",
            "{path}",
            "a",
            "other.example",
            "https:",
            "。",
            "．",
            "／",
            "%C0%AE");

    /** A target, with the path that a location must stay under and the number of parameters that it must have. */
    private record Case(String target, String within, int parameters) {}

    private static final List<Case> CASES = List.of(
            new Case("https://example.com", "/", 0),
            new Case("https://example.com/in/here", "/in/here", 0),
            new Case("https://example.com/in/here/?a=1#top", "/in/here/", 1),
            new Case("https://example.com/{path}", "/", 0),
            new Case("https://example.com/in/here/{path}/edit?a=1", "/in/here/", 1),
            new Case("https://example.com/in/here/.{path}", "/in/here/", 0),
            new Case("https://example.com/in/here/{path}.", "/in/here/", 0),
            new Case("https://example.com/in/here/%2{path}", "/in/here/", 0),
            new Case("https://example.com/in/here/{path}e/more", "/in/here/", 0),
            new Case("https://example.com/in/here/{path}{path}", "/in/here/", 0),
            new Case("https://example.com/in/here?q={path}&a=1", "/in/here", 2),
            new Case("https://example.com/in/here#/{path}", "/in/here", 0));

    /** Gives the rows whose location has left its target. */
    private static final String JUDGE = """
            return %s.filter(row => {
              const url = new URL(row.location);
              return url.origin !== 'https://example.com' || url.username !== ''
                || !url.pathname.startsWith(row.within) || [...url.searchParams].length !== row.parameters;
            }).map(row => JSON.stringify(row));
            """;

    @Test
    void locationNeverChangesTheHostOrLeavesTheTargetsPath(Instances instances) throws IOException {
        var random = new Random(20_261_229);
        var client = new RawClient(instances.atRoot.port(), "localhost");
        List<Map<String, Object>> rows = new ArrayList<>();
        for (Case each : CASES) {
            String code = instances
                    .create(Map.of("url", each.target(), "forwardPath", true))
                    .text("code");
            int before = rows.size();
            List<String> paths = new ArrayList<>(PIECES);
            while (paths.size() < PATHS_PER_TARGET) {
                paths.add(generate(random));
            }
            for (String path : paths) {
                RawClient.Answer answer = client.send("HEAD", "/" + code + "/" + path, "");
                assertThat(answer.status()).as(path).isIn(302, 400, 404);
                String location = answer.header("Location");
                if (location != null) {
                    rows.add(Map.of(
                            "path",
                            path,
                            "location",
                            location,
                            "within",
                            each.within(),
                            "parameters",
                            each.parameters()));
                }
            }
            assertThat(rows.size() - before).as("paths that %s took", each).isGreaterThan(PATHS_PER_TARGET / 2);
        }

        try (Browser browser = new Browser(true)) {
            assertThat(browser.run(JUDGE.formatted(new ObjectMapper().writeValueAsString(rows))))
                    .isEqualTo(List.of());
        }
    }

    private static String generate(Random random) {
        var path = new StringBuilder();
        for (int left = 2 + random.nextInt(5); left > 0; left--) {
            path.append(PIECES.get(random.nextInt(PIECES.size())));
        }
        return path.toString();
    }
}
