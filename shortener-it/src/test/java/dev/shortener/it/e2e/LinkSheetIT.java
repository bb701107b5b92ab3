package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.makeKey;
import static dev.shortener.it.e2e.Http.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The list of links as CSV. */
class LinkSheetIT extends DefaultService {
    private static final String SHEET = "/api/v1/links?format=csv";

    /** So many that a sheet has dozens of pieces. */
    private static final int NEWER_LINKS = 11_000;

    private static Client maker;
    private static Made oldest;

    @BeforeAll
    static void addLinks() {
        admin.post("/api/v1/domains", json("{'baseUrl': 'https://brand.example'}"));
        maker = nobody.withKey(makeKey(service, "create"));
        oldest = make(maker, "'code': '007', 'title': '=1+1', 'password': 'hunter2', 'tags': ['old']");
        make(admin, "'code': 'branded', 'domain': 'brand.example', 'tags': ['old']");
        String batch =
                json("{'links': [" + String.join(",", Collections.nCopies(1000, "{'url': '" + URL + "'}")) + "]}");
        for (int made = 0; made < NEWER_LINKS; made += 1000) {
            assertThat(admin.post("/api/v1/links/batch", batch).status()).isEqualTo(200);
        }
    }

    @Test
    void hasEveryLinkInTheColumnsOfTheExport() {
        Reply sheet = admin.get(SHEET);

        assertThat(sheet.header("Content-Disposition")).isEqualTo("attachment; filename=\"shortener-links.csv\"");
        assertThat(rows(sheet))
                .hasSize(1 + NEWER_LINKS + 2)
                .doesNotHaveDuplicates()
                .startsWith(rows(admin.get("/api/v1/export?format=csv")).get(0));
    }

    @Test
    void searchReachesTheOldestLinks() {
        assertThat(codes(admin, "&tag=old")).containsExactly("branded", "'007");
        assertThat(codes(admin, "&q=1%2B1")).containsExactly("'007");
        assertThat(codes(admin, "&domain=brand.example")).containsExactly("branded");
        assertThat(codes(admin, "&tag=none")).isEmpty();
    }

    @Test
    void limitIsFilledAcrossPagesAndACursorIsFollowed() {
        List<String> first = codes(admin, "&limit=600");
        String cursor = admin.get("/api/v1/links?limit=598").text("next");

        assertThat(first).hasSize(600);
        assertThat(codes(admin, "&limit=2&cursor=" + cursor)).isEqualTo(first.subList(598, 600));
        assertThat(codes(admin, "&tag=old&limit=1")).containsExactly("branded");
    }

    @Test
    void createKeyGetsOnlyItsOwnLinksAndNoSecret() {
        Reply sheet = maker.get(SHEET);

        assertThat(rows(sheet))
                .hasSize(2)
                .last()
                .asString()
                .startsWith("\"'007\",")
                .contains("\"'=1+1\"");
        assertThat(sheet.body()).doesNotContain(oldest.token(), "hunter2", "pbkdf2");
    }

    @Test
    void callerWhoMayNotListGetsAProblemAndNoFile() {
        assertProblem(nobody.get(SHEET), 401, "unauthorized");
        assertProblem(nobody.withKey(oldest.token()).get(SHEET), 403, "forbidden");
    }

    @Test
    void headHasTheHeadersAlone() {
        Reply head = admin.head(SHEET);

        assertThat(head.header("Content-Type")).startsWith("text/csv");
        assertThat(head.bytes()).isEmpty();
    }

    private static List<String> codes(Client client, String query) {
        return rows(client.get(SHEET + query)).stream()
                .skip(1)
                .map(row -> row.substring(1, row.indexOf('"', 1)))
                .toList();
    }
}
