package dev.shortener.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingsTest {
    @Test
    void ordinaryCodeCostsOneLookUp() {
        assertThat(Spellings.of("aB3-_x")).containsExactly(new Code("aB3-_x"));
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "*.", "。a", "&a", "&a=", " ", "活a", "🎉"})
    void noTextCostsMoreThanAFewLookUps(String piece) {
        assertThat(Spellings.of("a" + piece.repeat(60) + "!*...")).hasSizeBetween(1, 9);
        assertThat(Spellings.of("a" + piece.repeat(8000))).hasSizeLessThanOrEqualTo(9);
    }
}
