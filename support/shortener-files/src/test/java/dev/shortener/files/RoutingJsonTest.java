package dev.shortener.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.ShortenerException;
import dev.shortener.link.Condition;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutingJsonTest {
    @Test
    void whatIsWrittenReadsBack() {
        Condition when = Condition.NONE
                .withQuery("any", null)
                .withQuery("empty", "")
                .withAfter(Instant.parse("2030-01-01T00:00:00.001Z"))
                .withBefore(Instant.parse("2031-01-01T00:00:00Z"));
        for (Trait trait : Trait.values()) {
            when = when.with(trait, List.of(trait.name(), "\"é,"));
        }
        List<Rule> rules = List.of(new Rule("all", when, "a"), new Rule(null, Condition.of(Trait.SYSTEM, "iOS"), "b"));
        List<Variant> split = List.of(new Variant("old", "a", 70), new Variant(null, "b", 30));

        assertThat(RoutingJson.readRules(RoutingJson.writeRules(rules))).isEqualTo(rules);
        assertThat(RoutingJson.readSplit(RoutingJson.writeSplit(split))).isEqualTo(split);
    }

    @Test
    void nullPartIsAbsent() {
        String json = json(
                "[{'name': null, 'url': 'a', 'when': {'systems': ['iOS'], 'devices': null, 'query': null, 'after': null}}]");

        assertThat(RoutingJson.readRules(json)).containsExactly(new Rule(null, Condition.of(Trait.SYSTEM, "iOS"), "a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rules                      | {}
            rules[0]                   | [null]
            rules[1].url               | [{'when': {}, 'url': 'a'}, {'when': {}}]
            rules[0].when              | [{'url': 'a'}]
            rules[0].name              | [{'name': 1, 'when': {}, 'url': 'a'}]
            rules[0]                   | [{'when': {}, 'target': 'a'}]
            rules[0].when              | [{'when': {'country': ['DE']}, 'url': 'a'}]
            rules[0].when.countries    | [{'when': {'countries': 'DE'}, 'url': 'a'}]
            rules[0].when.countries[1] | [{'when': {'countries': ['DE', null]}, 'url': 'a'}]
            rules[0].when.query        | [{'when': {'query': ['a']}, 'url': 'a'}]
            rules[0].when.query        | [{'when': {'query': {'page': 2}}, 'url': 'a'}]
            rules[0].when.after        | [{'when': {'after': '2030-01-01'}, 'url': 'a'}]
            rules[0].when.before       | [{'when': {'before': 1900000000}, 'url': 'a'}]
            split[0].weight            | [{'url': 'a'}]
            split[0].weight            | [{'url': 'a', 'weight': 0.5}]
            split[0].weight            | [{'url': 'a', 'weight': true}]
            split[0]                   | [{'url': 'a', 'share': 1}]
            """)
    void refusalStartsWithThePlace(String place, String text) {
        String json = json(text);

        assertThatThrownBy(() -> {
                    if (place.startsWith("rules")) {
                        RoutingJson.readRules(json);
                    } else {
                        RoutingJson.readSplit(json);
                    }
                })
                .isInstanceOf(ShortenerException.class)
                .hasMessageStartingWith(place + ": ");
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }
}
