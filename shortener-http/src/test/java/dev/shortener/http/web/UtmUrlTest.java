package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UtmUrlTest {
    @ParameterizedTest
    @CsvSource({
        "example.com, example.com?utm_source=a%26b%20c",
        "example.com/?, example.com/?utm_source=a%26b%20c",
        "example.com/?x=%2F#top?y, example.com/?x=%2F&utm_source=a%26b%20c#top?y",
        "example.com/?utm_source=old&utm_term=kept, example.com/?utm_term=kept&utm_source=a%26b%20c"
    })
    void parametersGoBeforeTheFragmentAndReplaceOnlyTheirNamesakes(String url, String expected) {
        assertThat(UtmUrl.of(url, Map.of("utm_source", "a&b c", "utm_term", "")))
                .isEqualTo(expected);
    }
}
