package dev.shortener.it.compare.rig;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.it.compare.load.Requests;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Fills a store, through the library or a service. */
public final class Seeder {
    public static final String BASE_URL = "https://sho.rt";

    private static final int AT_ONCE = 2000;
    private static final int API_BATCH = 1000;

    private Seeder() {}

    /** Makes links with 100-byte targets, and gives their codes. */
    public static List<String> create(Shortener shortener, int count, LinkOptions options) {
        return create(count, number -> shortener.links().createAsync(LinkRequest.of(target(number), options))).stream()
                .map(Code::value)
                .toList();
    }

    /** Has a link made for each number below the count, many at once, and gives their codes. */
    public static List<Code> create(int count, IntFunction<CompletableFuture<CreatedLink>> maker) {
        List<Code> codes = new ArrayList<>(count);
        while (codes.size() < count) {
            IntStream.range(codes.size(), Math.min(count, codes.size() + AT_ONCE))
                    .mapToObj(maker)
                    .toList()
                    .forEach(link -> codes.add(link.join().code()));
        }
        return codes;
    }

    /** Makes links with 100-byte targets and these fields through the API, and gives their codes. */
    public static List<String> create(Service service, int count, Map<String, Object> fields) throws IOException {
        List<String> codes = new ArrayList<>(count);
        while (codes.size() < count) {
            List<Map<String, Object>> links = new ArrayList<>();
            for (int number = codes.size(); number < count && links.size() < API_BATCH; number++) {
                Map<String, Object> link = new HashMap<>(fields);
                link.put("url", target(number));
                links.add(link);
            }
            for (JsonNode result :
                    service.post("/api/v1/links/batch", Map.of("links", links)).required("results")) {
                if (!result.has("link")) {
                    throw new IOException("The service refused a link: " + result);
                }
                codes.add(result.get("link").required("code").asText());
            }
        }
        return codes;
    }

    public static String target(int number) {
        return Requests.TARGET_START + HexFormat.of().toHexDigits(number);
    }
}
