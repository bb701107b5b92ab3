package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoubledUrlTest {
    @ParameterizedTest
    @CsvSource({
        "https://https://example.com/a, starts with",
        "' HTTP://https://example.com', starts with",
        "https://https//example.com, starts with",
        "https:// https://example.com, starts with",
        "https://example.comhttps://example.com, pasted twice",
        "https://example.com/https://example.com/, pasted twice",
        "https://example.com/a?b=1 https://example.com/a?b=1, pasted twice",
        "example.com/ahttps://example.com/a, pasted twice",
        "http://example.com/ahttps://example.com/a, pasted twice",
        "https://a.example/x https://b.example/y, follows a space",
        "a.example/x  http://b.example/y, follows a space",
        "https://example.comhttp://example.org/a, second URL",
        "https://example.com:8443https://example.org, second URL",
        "https://www.https://example.org, second URL"
    })
    void likelyMistakeIsNamed(String typed, String mistake) {
        assertThat(DoubledUrl.mistakeIn(typed).orElseThrow()).contains(mistake);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "https://example.com",
                "https://archive.example/web/2020/https://example.com/",
                "https://archive.example/web/2020id_https://example.com/",
                "web.archive.org/web/2020/https://example.com/a",
                "https://example.com/share?text=Look%20https://example.org/",
                "https://example.com/a file.pdf?from=https://example.org/",
                "mailto:a@example.com?body=Look https://example.org/",
                "https://proxy.example/https://example.com/a",
                "https://example.com/https://example.com/a",
                "https://example.com?next=https://example.com",
                "https://example.com#https://example.com",
                "example.com/login?next=https://example.com/",
                "https://http.example//a",
                "http://http:8080/",
                "https://https:secret@example.com",
                "git+https://example.com/a.git",
                "x-safari-https://example.com",
                "com.example.https://done",
                "view-source:https://example.com"
            })
    void urlThatHoldsAnotherOnPurposePasses(String typed) {
        assertThat(DoubledUrl.mistakeIn(typed)).isEmpty();
    }
}
