package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.stats.ReferrerSites;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferrerSitesTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            l.facebook.com,             Facebook
            t.co,                       X
            www.google.co.uk,           Google
            mail.google.com,            Gmail
            com.linkedin.android,       LinkedIn
            notfacebook.com,            notfacebook.com
            facebook.com.example.org,   facebook.com.example.org
            www.m.example.com,          example.com
            blog.example.com,           blog.example.com
            m.me,                       m.me
            Direct,                     Direct
            """)
    void hostBelongsToItsSite(String host, String site) {
        assertThat(ReferrerSites.of(host)).isEqualTo(site);
    }

    @Test
    void sitesAreSummedAndSortedAnew() {
        assertThat(ReferrerSites.sum(Map.of("t.co", 3L, "l.facebook.com", 2L, "m.facebook.com", 2L)))
                .containsExactly(Map.entry("Facebook", 4L), Map.entry("X", 3L));
    }
}
