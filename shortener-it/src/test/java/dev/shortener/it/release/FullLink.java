package dev.shortener.it.release;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.it.release.Balancer.Member;
import dev.shortener.it.service.Reply;
import java.util.List;
import java.util.stream.Stream;

/** A link with every option of release 1.0.0, each changed once by another service than the one that made it. */
record FullLink(String code, String token, String created, List<String> history) {
    private static final String TARGET = "https://example.com/caf%C3%A9?a=1";
    private static final String FLAGS_ON = "'forwardQuery': true, 'keepStats': true";

    /** Fields that a reply names as a request does. */
    private static final String AS_MADE = """
            'title': 'Menü', 'tags': ['%s', 'é {x}'], 'maxVisits': 900,
            'startsAt': '2020-01-01T00:00:00Z', 'redirectStatus': 301,
            """.formatted(Tracker.TAG);

    private static final String AS_EDITED = """
            'title': 'Carte', 'tags': ['%s', 'new'], 'maxVisits': 800,
            'startsAt': '2021-01-01T00:00:00Z', 'redirectStatus': 308,
            """.formatted(Tracker.TAG);

    static FullLink make(Tracker tracker, Member maker, Member editor) {
        Reply made = tracker.create(
                maker,
                AS_MADE + FLAGS_ON
                        + ", 'url': 'https://example.com/old', 'expiresAt': '2098-01-01T00:00:00Z', 'password': 'old'");
        String code = made.text("code");
        var link = new FullLink(code, made.text("deleteToken"), made.text("created"), List.of());
        link.assertFields(
                editor, AS_MADE + "'originalUrl': 'https://example.com/old', 'expire': '2098-01-01T00:00:00Z'");

        tracker.edit(
                editor,
                code,
                AS_EDITED + FLAGS_ON.replace("true", "false") + ", 'url': '" + TARGET
                        + "', 'expiresAt': '2099-01-01T00:00:00Z', 'password': 'sesame'");
        tracker.edit(maker, code, FLAGS_ON);
        List<String> history = link.historyOn(maker);
        assertThat(history)
                .as("a change of each of the ten fields, and another of the two flags")
                .hasSize(12)
                .anyMatch(change -> change.endsWith("\"title\" \"Menü\" \"Carte\""));
        return new FullLink(code, link.token, link.created, history);
    }

    /** Reads the link and its history with its token. */
    void assertWholeOn(Member on) {
        assertFields(on, AS_EDITED + "'originalUrl': '" + TARGET + "', 'expire': '2099-01-01T00:00:00Z'");
        assertThat(historyOn(on)).as("the history on %s", on).isEqualTo(history);
    }

    /** Visits the link with its password. */
    void assertOpensOn(Member on, Tracker tracker) {
        assertThat(tracker.visit(on, code, client -> client.form("/" + code + "?b=2", "password=sesame")))
                .as("a visit on %s", on)
                .isEqualTo(TARGET + "&b=2");
    }

    private void assertFields(Member on, String fields) {
        String always = ", 'passwordProtected': true, 'state': 'active', 'created': '" + created + "', " + FLAGS_ON;
        assertThat(read(on, "").properties())
                .as("the link on %s", on)
                .containsAll(parse(Tracker.json(fields + always)).properties());
    }

    private List<String> historyOn(Member on) {
        return read(on, "/history")
                .get("changes")
                .valueStream()
                .map(change -> Stream.of("at", "by", "field", "from", "to")
                        .map(name -> change.required(name).toString())
                        .collect(joining(" ")))
                .toList();
    }

    private JsonNode read(Member on, String below) {
        return on.expect(200, client -> client.withKey(token).get(Tracker.LINKS + "/" + code + below))
                .json();
    }

    private static JsonNode parse(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
