package dev.shortener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.code.Alphabet;
import dev.shortener.code.Code;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.Target;
import dev.shortener.store.Counts;
import dev.shortener.store.Insertion;
import dev.shortener.store.StoredLink;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Codes as they arrive from chat, mail, running text and QR codes. */
class PastedCodesTest extends LibraryCase {
    private static final Resolution UNKNOWN = new Resolution.NotFound(Resolution.Reason.UNKNOWN);

    private final Shortener shortener = start();

    @Test
    void eachCaseFindsTheLinkOrNothing() throws IOException {
        shortener.links().create(LinkRequest.of(URL).withCode("promo"));
        try (InputStream file = requireNonNull(getClass().getResourceAsStream("/cases/pasted.jsonl"))) {
            List<JsonNode> cases = new ObjectMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(file)
                    .readAll();

            assertThat(cases).isNotEmpty().allSatisfy(each -> {
                String spelling = URLDecoder.decode(each.get("path").asText().substring(1), UTF_8);
                assertThat(follow(shortener, spelling))
                        .isEqualTo(each.get("finds").isNull() ? UNKNOWN : REDIRECT);
            });
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "promo，谢谢",
                "promo」をご覧ください",
                "promoを見て",
                "promo에서",
                "PROMO）。",
                "promo**\r\n",
                "promo`",
                "promo\u200E",
                "promo❤\uFE0F",
                "promo🎉🎉🎉🎉",
                "promo&amp;utm_source=a",
                "promo.&a=1",
                "promo?a=1",
                "promo\">here</a>",
                "promo](https://sho.example/promo)",
                "promo»",
                "promo،"
            })
    void otherLeftoversOfTheKindAreDroppedToo(String spelling) {
        shortener.links().create(LinkRequest.of(URL).withCode("promo"));

        assertThat(follow(shortener, spelling)).isEqualTo(REDIRECT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"promo_", "promoé", "promo\u0301", "promo.pdf", "promo/2", "promo&co", "。", "&a=1"})
    void whatCouldBeAnotherCodeFindsNothing(String spelling) {
        shortener.links().create(LinkRequest.of(URL).withCode("promo"));

        assertThat(follow(shortener, spelling)).isEqualTo(UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({"c++, c++", "c++., c++", "c++)...., c++", "c++&a=1, c++", "c语言, c语言", "c语言。谢谢, c语言", "🎉。, 🎉", "c*, c"
    })
    void importedCodeComesBeforeAShorterReading(String spelling, String code) {
        for (String each : List.of("c", "c++", "c语言", "🎉")) {
            StoredLink link = new StoredLink(
                    new Code(each), new Target(URL), "v", null, null, clock.instant(), null, false, true, 0, Map.of());
            store.urls().insert(List.of(new Insertion(link, null, Counts.NONE, List.of(), Set.of())), clock.instant());
        }

        assertThat(shortener.info(new Code(spelling)).orElseThrow().code()).isEqualTo(new Code(code));
    }

    @ParameterizedTest
    @CsvSource({"0123456789abcdefghijklmnopqrstuvwxyz, true", "ABCDEFGH, true", "abcdefgA, false"})
    void generatedCodeIsFoundInTheOtherCaseWhereTheAlphabetHasOnlyOne(String alphabet, boolean found) {
        Shortener generating =
                start(builder -> builder.alphabet(new Alphabet(alphabet)).codeLength(10));
        String code = generating.shorten(URL).code().value();
        String upper = code.toUpperCase(Locale.ROOT);
        String other = upper.equals(code) ? code.toLowerCase(Locale.ROOT) : upper;

        assertThat(List.of(follow(generating, other), follow(generating, other + "。")))
                .containsOnly(found ? REDIRECT : UNKNOWN);
    }

    private static Resolution follow(Shortener shortener, String spelling) {
        return shortener.visit(Visit.of(spelling, PERSON));
    }
}
