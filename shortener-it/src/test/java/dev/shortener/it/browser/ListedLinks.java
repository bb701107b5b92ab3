package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A service with a second domain, for the tests of the list of links. Each test finds its own links by their tag. */
final class ListedLinks implements AutoCloseable {
    static final String BRAND = "brand.example";

    /** The tag of links with such long targets that the core ends a page of 100 early, as it does a slow search. */
    static final String LONG = "long";

    static final int LONG_LINKS = 130;

    final Service service = Service.start(Map.of("SHORTENER_STORE", "memory"));
    final Client admin = service.admin();

    private ListedLinks() {
        admin.post("/api/v1/domains", "{\"baseUrl\": \"https://" + BRAND + "\"}");
        add(admin, LONG, LONG_LINKS, "https://example.com/" + "x".repeat(32_000));
    }

    /** The address of a page. */
    String url(String page) {
        return service.url() + "/ui/" + page;
    }

    /** Makes a key, and gives its secret. */
    String key(String name, String role) {
        return post(admin, "/api/v1/keys", Map.of("name", name, "role", role)).text("key");
    }

    void add(Client maker, String tag, int count) {
        add(maker, tag, count, "https://example.com/");
    }

    /** Makes links with this tag, one after the other, whose codes are the tag and a number from 0. */
    void add(Client maker, String tag, int count, String target) {
        IntStream.range(0, count)
                .forEach(i -> create(maker, Map.of("url", target, "code", tag + i, "tags", List.of(tag))));
    }

    void create(Client maker, Map<String, ?> fields) {
        post(maker, "/api/v1/links", fields);
    }

    /** Follows a link as a person, whose visit counts. */
    void visit(String code) {
        String firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
        assertThat(service.client()
                        .withHeader("User-Agent", firefox)
                        .get("/" + code)
                        .status())
                .isEqualTo(302);
    }

    /** The codes that the API lists for a query. */
    List<String> codes(String query) {
        return admin.get("/api/v1/links?" + query).json().findValuesAsText("code");
    }

    static Reply post(Client client, String path, Map<String, ?> fields) {
        Reply reply = client.post(path, new ObjectMapper().valueToTree(fields).toString());
        assertThat(reply.status()).as("%s", reply).isLessThan(300);
        return reply;
    }

    /** The names of the links in the list that a browser shows. */
    static List<String> shownIn(Browser browser) {
        String names = "return [...document.querySelectorAll('#rows .name')].map(name => name.textContent).join('\\n')";
        return String.valueOf(browser.run(names)).lines().toList();
    }

    /** The names of the links from {@link #add} with these numbers, newest first. */
    static List<String> names(String tag, int newest, int oldest) {
        return IntStream.iterate(newest, i -> i >= oldest, i -> i - 1)
                .mapToObj(i -> "/" + tag + i)
                .toList();
    }

    @Override
    public void close() {
        service.close();
    }

    static final class Shared extends SharedFixture<ListedLinks> {
        Shared() {
            super(ListedLinks.class, ListedLinks::new);
        }
    }
}
