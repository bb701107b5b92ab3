package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.link.Condition;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutingFormTest {
    private static final Formats BERLIN = new Formats(ZoneId.of("Europe/Berlin"));
    private static final String URL = "https://example.com/";

    @ParameterizedTest
    @EnumSource(Trait.class)
    void everyKnownNameReadsBackAsItself(Trait trait) {
        ConditionField field = new ConditionField.Names(trait);
        Condition all = Condition.NONE.with(trait, trait.knownNames());

        assertThat(field.read(Condition.NONE, field.write(all, BERLIN), BERLIN.zone()))
                .isEqualTo(all);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a&b=c", "50%", "%41", "1+1", " padded ", "?", "grüße 🙂"})
    void aQueryReadsBackAsItself(String text) {
        ConditionField field = new ConditionField.Query();
        Condition when =
                Condition.NONE.withQuery(text, text).withQuery("any", null).withQuery("empty", "");

        assertThat(field.read(Condition.NONE, field.write(when, BERLIN), BERLIN.zone()))
                .isEqualTo(when);
    }

    @Test
    void conditionsThatWereLeftAloneStayExactlyAsStored() {
        // Berlin's clocks show 02:30 twice on this day, and this is the second time.
        Condition when = Condition.of(Trait.COUNTRY, "de").withAfter(Instant.parse("2030-10-27T01:30:45Z"));
        LinkValues stored = LinkValues.NONE.with(LinkField.RULES, List.of(new Rule("old", when, URL)));
        Form form = RoutingForm.of(stored, BERLIN);
        form.set("rules[0].name", "new");

        assertThat(new RoutingForm(form, BERLIN).read(stored, Set.of()).rules())
                .containsExactly(new Rule("new", when, URL));
    }
}
