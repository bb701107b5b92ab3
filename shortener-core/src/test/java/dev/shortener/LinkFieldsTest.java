package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.shortener.link.Change;
import dev.shortener.link.Condition;
import dev.shortener.link.FieldType;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.LinkValues;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import dev.shortener.store.StoredLink;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LinkFieldsTest extends LibraryCase {
    private final Links links = start().links();

    @ParameterizedTest
    @EnumSource
    void everyFieldIsStoredReadBackAndInTheHistory(LinkField field) {
        Link plain = links.create(LinkRequest.of(URL)).link();
        Object value = sampleOf(field.type());
        Object shown = field.type() == FieldType.PASSWORD ? FieldType.PASSWORD_SET : value;

        links.edit(plain.code(), LinkOptions.none().set(field, value));

        LinkValues implied = plain.values().with(LinkField.KEEP_STATS, field == LinkField.FALLBACK_URL);
        assertThat(links.get(plain.code()).values()).isEqualTo(implied.with(field, shown));
        assertThat(links.history(plain.code()))
                .hasSize(field == LinkField.FALLBACK_URL ? 2 : 1)
                .last()
                .returns(field, Change::field)
                .returns(shown, change -> field.type().parse(change.to()));
    }

    @Test
    void attributesHaveTheNamesAndTextOfTheStoredFormat() {
        Link link = links.create(LinkRequest.of(URL, everyOption())).link();

        StoredLink stored = store.urls()
                .find(List.of(link.code()), clock.instant())
                .get(0)
                .link()
                .link();

        assertThat(stored.attributes())
                .hasSize(6)
                .containsKey("password")
                .containsAllEntriesOf(Map.of(
                        "title", "Menu",
                        "tags", "a\u001fb",
                        "startsAt", "2026-12-21T12:01:00Z",
                        "redirect", "PERMANENT",
                        "forwardQuery", "true"));
    }

    @Test
    void aLinkMadeFromItsComponentsEqualsTheOneThatWasRead() {
        Link read = links.create(LinkRequest.of(URL, everyOption())).link();

        Link made = new Link(
                read.code(),
                read.shortUrl(),
                read.target(),
                false,
                Link.State.NOT_STARTED,
                read.created(),
                0,
                "Menu",
                List.of("a", "b"),
                Instant.parse("2026-12-21T13:00:00Z"),
                Instant.parse("2026-12-21T12:01:00Z"),
                3L,
                true,
                RedirectKind.PERMANENT,
                true,
                true);

        assertThat(made).isEqualTo(read);
    }

    @Test
    void settingByFieldChecksTheLimitsAndTheType() {
        LinkOptions none = LinkOptions.none();

        assertRefused(Problem.INVALID_REQUEST, "512", () -> none.set(LinkField.TITLE, "x".repeat(513)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> none.set(LinkField.MAX_VISITS, "3"))
                .withMessage("MAX_VISITS takes a value of the type NUMBER");
    }

    @Test
    void theLastExpiryGivenWinsAndAPasswordIsNeverPrinted() {
        Instant end = Instant.parse("2030-01-01T00:00:00Z");

        assertThat(everyOption().expiresAt(end).toText()).containsEntry(LinkField.EXPIRE, end.toString());
        assertThat(everyOption().toText()).containsEntry(LinkField.EXPIRE, "PT1H");
        assertThat(everyOption().valuesAt(end).toString()).contains("Menu").doesNotContain("sesame");
    }

    private LinkOptions everyOption() {
        return LinkOptions.none()
                .title("Menu")
                .tags(List.of("a", "b"))
                .startsAt(clock.instant().plusSeconds(60))
                .expireAfter(Duration.ofHours(1))
                .maxVisits(3)
                .password("sesame")
                .redirect(RedirectKind.PERMANENT)
                .forwardQuery(true)
                .keepStats(true);
    }

    private Object sampleOf(FieldType type) {
        return switch (type) {
            case TEXT, PASSWORD -> "https://example.com/other";
            case TAGS -> List.of("a", "b c");
            case TIME -> clock.instant().plusSeconds(60);
            case NUMBER -> 7L;
            case REDIRECT -> RedirectKind.PERMANENT;
            case FLAG -> true;
            case RULES ->
                List.of(new Rule(
                        "a&b=c,100%",
                        Condition.of(Trait.COUNTRY, "DE", "AT")
                                .withQuery("url", null)
                                .withQuery("q=", "")
                                .withAfter(clock.instant()),
                        "https://example.com/?a=1&url=2"));
            case SPLIT -> List.of(new Variant("a", URL, 70), new Variant("b", "https://example.com/b", 30));
        };
    }
}
