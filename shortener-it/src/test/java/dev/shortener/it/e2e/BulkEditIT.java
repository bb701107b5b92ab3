package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.makeKey;
import static dev.shortener.it.e2e.Http.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Editing many links in one request, and disabling links. */
class BulkEditIT extends DefaultService {
    private static final String EDIT = "/api/v1/links/edit";

    private static Client maker;

    @BeforeAll
    static void addMakerAndDomain() {
        maker = nobody.withKey(makeKey(service, "create"));
        admin.post("/api/v1/domains", json("{'baseUrl': 'https://brand.example'}"));
    }

    @Test
    void eachLinkIsEditedOrRefusedByItselfInOrder() {
        String twenty = IntStream.range(0, 20).mapToObj(i -> "'t" + i + "'").collect(Collectors.joining(","));
        Made own = make(maker, "'tags': ['old', 'kept'], 'title': 'Stays'");
        Made full = make(maker, "'tags': [" + twenty + "]");
        Made foreign = make(admin);

        Reply reply = maker.post(
                EDIT,
                json("{'codes': ['%s', '', '%s', '%s'], 'addTags': ['new'], 'removeTags': ['old']}"
                        .formatted(foreign.code(), own.code(), full.code())));

        assertThat(outcomes(reply)).containsExactly("forbidden", "not-found", own.code(), "invalid-request");
        assertThat(maker.get(own.api()).json().get("tags")).isEqualTo(tree("['kept', 'new']"));
        assertThat(maker.get(own.api()).text("title")).isEqualTo("Stays");
    }

    @Test
    void theDomainSaysWhichLinksAreMeant() {
        make(admin, "'code': 'twin'");
        make(admin, "'code': 'twin', 'domain': 'brand.example'");
        String body = json("{'codes': ['twin'], 'disabled': true}");

        assertThat(outcomes(admin.post(EDIT + "?domain=brand.example", body))).containsExactly("twin");

        assertThat(admin.get("/api/v1/links/twin?domain=brand.example").text("state"))
                .isEqualTo("disabled");
        assertThat(admin.get("/api/v1/links/twin").text("state")).isEqualTo("active");
        assertProblem(admin.post(EDIT + "?domain=none.example", body), 400, "unknown-domain");
        assertProblem(admin.post(EDIT + "?domian=brand.example", body), 400, "invalid-request");
    }

    @Test
    void onlyAnAdminHandsLinksOverWhichEndsTheirTokens() {
        Made link = make(maker);
        Reply heir = admin.post("/api/v1/keys", json("{'name': 'Heir', 'role': 'create'}"));

        assertProblem(edit(maker, link, "'creator': '" + heir.text("id") + "'"), 403, "forbidden");
        assertProblem(edit(maker, link, "'creator': 'nobody'"), 403, "forbidden");
        assertThat(outcomes(edit(admin, link, "'creator': '" + heir.text("id") + "'")))
                .containsExactly(link.code());

        assertThat(nobody.withKey(heir.text("key")).get(link.api()).status()).isEqualTo(200);
        assertThat(maker.get(link.api()).status()).isEqualTo(403);
        assertThat(nobody.withKey(link.token()).get(link.api()).status()).isEqualTo(401);
        assertThat(outcomes(edit(admin, link, "'creator': 'admin'"))).containsExactly(link.code());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'creator': 'nobody'                   | 'creator' takes the id of a key that exists, or admin
            'disabled': 'yes'                     | 'disabled' takes true or false
            'addTags': 'one'                      | 'addTags' takes a list of strings
            'addTags': [' ']                      | addTags: A tag has 1 to 64 characters
            'addTags': ['a'], 'removeTags': ['a'] | removeTags: A tag cannot be both
            'title': 'New'                        | Unknown field 'title'
            """)
    void aBadFieldIsRefusedByName(String fields, String words) {
        Reply reply = edit(admin, make(admin), fields);

        assertProblem(reply, 400, "invalid-request");
        assertThat(reply.text("detail")).contains(words);
    }

    @Test
    void aDisabledLinkIsNotFoundUntilItsOwnerEnablesIt() {
        Made link = make(maker, "'disabled': true");

        assertThat(maker.get(link.api()).text("disabled")).isEqualTo("true");
        assertThat(nobody.get(link.path()).status()).isEqualTo(404);
        assertThat(nobody.get(link.path() + "+").body()).doesNotContain(URL);
        assertThat(nobody.get("/info" + link.path()).body()).doesNotContain(URL);

        edit(maker, link, "'disabled': null, 'addTags': ['still-off']");
        assertThat(maker.get(link.api()).text("state")).isEqualTo("disabled");
        assertThat(maker.patch(link.api(), json("{'disabled': false}")).text("state"))
                .isEqualTo("active");
        assertThat(nobody.get(link.path()).header("Location")).isEqualTo(URL);
        assertThat(maker.get(link.api() + "/history").json().findValuesAsText("field"))
                .contains("disabled");
    }

    @Test
    void whatAnAdminDisabledStaysOutOfItsOwnersHandsInARestoredBackup() {
        Made link = make(maker);
        edit(admin, link, "'disabled': true");

        try (Service copy = Service.start(Map.of("SHORTENER_STORE", "memory"))) {
            copy.admin().post("/api/v1/import", admin.get("/api/v1/export").body());
            Client owner = copy.client().withKey(link.token());

            assertThat(owner.get(link.api()).text("state")).isEqualTo("disabled");
            assertThat(outcomes(edit(owner, link, "'disabled': false"))).containsExactly("forbidden");
            assertProblem(owner.delete(link.api()), 403, "forbidden");
            edit(copy.admin(), link, "'disabled': false");
            assertThat(owner.delete(link.api()).status()).isEqualTo(204);
        }
    }

    @Test
    void aSheetKeepsALinkDisabled() {
        Made link = make(admin, "'code': 'in-sheet', 'disabled': true");
        String sheet = admin.get("/api/v1/links?format=csv&q=in-sheet").body();
        admin.delete(link.api());

        assertThat(admin.post("/api/v1/import", sheet).text("imported")).isEqualTo("1");
        assertThat(admin.get(link.api()).text("state")).isEqualTo("disabled");
    }

    private static Reply edit(Client client, Made link, String fields) {
        return client.post(EDIT, json("{'codes': ['" + link.code() + "'], " + fields + "}"));
    }

    /** For each item, the link's code or else the problem's. */
    private static List<String> outcomes(Reply reply) {
        assertThat(reply.status()).as("%s", reply).isEqualTo(200);
        return reply.json().get("results").findValuesAsText("code");
    }
}
