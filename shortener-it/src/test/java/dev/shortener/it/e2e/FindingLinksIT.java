package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.CHROME;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.rows;
import static dev.shortener.it.e2e.Http.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The filters, orders and cursors of the list, its totals, and the tags that are suggested. */
class FindingLinksIT extends DefaultService {
    private static final String LINKS = "/api/v1/links?";
    private static final String TOTALS = "/api/v1/link-totals?";

    private static Client maker;
    private static String makerId;

    @BeforeAll
    static void addLinks() {
        admin.post("/api/v1/domains", json("{'baseUrl': 'https://brand.example'}"));
        Reply imported = admin.post("/api/v1/import", """
                code,url,title,tags,visitors,created,domain,disabled
                menu,https://cafe.example/menu,Café menu,Spring|print,7,2024-01-10T12:00:00Z,,
                sale,https://shop.example/sale,Spring sale,spring,30,2024-02-10T12:00:00Z,,
                help,https://docs.shop.example/,Help,offspring,0,2024-03-10T12:00:00Z,brand.example,
                old,https://workshop.example/,Old sale,,12,2024-04-10T12:00:00Z,,true
                """);
        assertThat(imported.text("imported")).as("%s", imported).isEqualTo("4");
        Reply key = admin.post("/api/v1/keys", json("{'name': 'Maker', 'role': 'create'}"));
        maker = nobody.withKey(key.text("key"));
        makerId = key.text("id");
        make(maker, "'code': 'mine', 'tags': ['Sprint']");
        nobody.withHeader("User-Agent", CHROME).get("/mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sort=created                         | mine old help sale menu
            sort=visitors                        | sale old menu mine help
            host=shop.example                    | help sale
            host=SHOP.example&sort=visitors      | sale help
            state=disabled                       | old
            state=active&creator=admin           | help sale menu
            from=2024-02-10&to=2024-03-10        | help sale
            to=2024-01-31                        | menu
            q=menu+CAFE                          | menu
            q=sale                               | sale old
            tag=spring                           | sale
            domain=brand.example                 | help
            """)
    void theListItsSheetAndItsTotalsTakeTheSameFilters(String query, String expected) {
        String[] codes = expected.split(" ", -1);

        assertThat(codes(admin.get(LINKS + query))).containsExactly(codes);
        assertThat(codes(admin.get("/api/v1/list?" + query))).containsExactly(codes);
        assertThat(rows(admin.get(LINKS + query + "&format=csv")).stream().skip(1))
                .map(row -> row.split("\"", -1)[1])
                .containsExactly(codes);
        assertThat(admin.get(TOTALS + query.replaceFirst("&?sort=\\w+", ""))
                        .json()
                        .get("links")
                        .asInt())
                .isEqualTo(codes.length);
    }

    @ParameterizedTest
    @CsvSource({"created", "visitors"})
    void previousLeadsBackToTheSamePages(String sort) {
        String list = LINKS + "limit=2&sort=" + sort + "&cursor=";
        Reply first = admin.get(list);
        Reply second = admin.get(list + first.text("next"));
        Reply third = admin.get(list + second.text("next"));

        Reply secondAgain = admin.get(list + third.text("previous"));

        assertThat(first.json().get("previous").isNull()).isTrue();
        assertThat(third.json().get("next").isNull()).isTrue();
        assertThat(codes(secondAgain)).hasSize(2).isEqualTo(codes(second));
        assertThat(codes(admin.get(list + secondAgain.text("previous")))).isEqualTo(codes(first));
        assertThat(codes(admin.get(list + secondAgain.text("next")))).isEqualTo(codes(third));
    }

    @Test
    void aCreateKeyFindsAndSumsOnlyItsOwn() {
        assertThat(codes(admin.get(LINKS + "creator=" + makerId))).containsExactly("mine");
        assertThat(codes(maker.get(LINKS + "creator=admin"))).isEmpty();
        assertThat(maker.get(TOTALS).json())
                .isEqualTo(tree("{'links': 1, 'activeLinks': 1, 'visitors': 1, 'complete': true}"));
        assertThat(admin.get(TOTALS).text("visitors")).isEqualTo("50");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            state=broken                  | 'state'   | blocked or disabled
            host=https://shop.example/    | host:     | such as example.com
            creator=two+words             | 'creator' | the id of a key
            from=yesterday                | 'from'    | a date such as
            from=0000-01-01               | from:     | 1 to 9999
            from=2024-02-01&to=2024-01-01 | to:       | is after
            hosts=shop.example            | 'hosts'   | creator, host, state
            """)
    void aBadFilterIsRefusedByNameWithWhatItTakes(String query, String name, String takes) {
        for (String route : List.of(LINKS, LINKS + "format=csv&", TOTALS)) {
            Reply reply = admin.get(route + query);

            assertProblem(reply, 400, "invalid-request");
            assertThat(reply.text("detail")).contains(name, takes);
        }
    }

    @Test
    void aBadOrderIsRefusedWithThoseThatExist() {
        assertThat(admin.get(LINKS + "sort=title").text("detail"))
                .isEqualTo("The parameter 'sort' takes created or visitors.");
    }

    @Test
    void tagsAreSuggestedInAnyCaseAndToACreateKeyOnlyItsOwn() {
        String suggestions = "/api/v1/tags/suggestions?q=SPRIN";

        assertThat(admin.get(suggestions).json())
                .isEqualTo(tree("{'tags': ['Spring', 'spring', 'Sprint', 'offspring']}"));
        assertThat(maker.get(suggestions).json()).isEqualTo(tree("{'tags': ['Sprint']}"));
    }

    private static List<String> codes(Reply page) {
        assertThat(page.status()).as("%s", page).isEqualTo(200);
        return page.json().get("links").findValuesAsText("code");
    }
}
