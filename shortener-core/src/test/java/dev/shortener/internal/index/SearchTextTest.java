package dev.shortener.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.internal.Text;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchTextTest {
    /** Release 1.0.0 compared in lower case, so this is why a search still finds all that it found. */
    @Test
    void everyCharacterFoldsAsItsLowerCaseDoes() {
        assertThat(characters()
                        .filter(text -> !SearchText.fold(text).equals(SearchText.fold(text.toLowerCase(Locale.ROOT)))))
                .isEmpty();
        assertThat(SearchText.fold("ς")).isEqualTo(SearchText.fold("σ"));
    }

    /** PostgreSQL holds no NUL, and Redis lowers {@code A-Z} in what it searches. */
    @Test
    void foldedTextHasNoControlCharacterOrCapitalOfAscii() {
        assertThat(characters()
                        .map(SearchText::fold)
                        .filter(text ->
                                !Text.isPlain(text) || !Text.foldAscii(text).equals(text)))
                .isEmpty();
    }

    @Test
    void wordsAreDistinctAndLongestFirst() {
        assertThat(SearchText.words(" ab\tÇAFÉ\u00a0a  AB\n")).containsExactly("cafe", "ab", "a");
    }

    private static Stream<String> characters() {
        return IntStream.range(0, 0x20000)
                .filter(point -> Character.isDefined(point) && Character.getType(point) != Character.SURROGATE)
                .mapToObj(Character::toString);
    }
}
