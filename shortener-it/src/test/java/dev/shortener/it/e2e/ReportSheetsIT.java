package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reports as CSV. */
class ReportSheetsIT extends VisitedService {
    @Test
    void statsHaveARowForEachNameOfEachBreakdown() {
        assertThat(rows(admin.get("/api/v1/links/app/stats?format=csv&site=facebook")))
                .containsExactly(
                        "breakdown,name,visitors,countryName",
                        json("'browsers','Safari',2,''"),
                        json("'systems','iOS',2,''"),
                        json("'devices','Phone',2,''"),
                        json("'referrers','l.facebook.com',1,''"),
                        json("'referrers','m.facebook.com',1,''"),
                        json("'countries','DE',2,'Germany'"),
                        json("'variants','apple',2,''"));
    }

    @Test
    void breakdownPicksOneTable() {
        assertThat(rows(admin.get("/api/v1/stats?format=csv&breakdown=countries&from=" + today)))
                .containsExactly(
                        "breakdown,name,visitors,countryName",
                        json("'countries','DE',3,'Germany'"),
                        json("'countries','KR',2,'South Korea'"),
                        json("'countries','FR',1,'France'"));
        assertThat(rows(admin.get("/api/v1/links/app/stats?format=csv&breakdown=sites")))
                .endsWith(json("'sites','Facebook',2,''"), json("'sites','X',1,''"));
        assertThat(rows(admin.get("/api/v1/links/007/stats?format=csv&breakdown=variants")))
                .endsWith(json("'variants','default',1,''"));
    }

    @Test
    void viewsHaveARowForEachPeriod() {
        assertThat(rows(admin.get("/api/v1/views?format=csv&country=DE&from=" + today.minusDays(1))))
                .containsExactly("start,visitors", json("'" + today.minusDays(1) + "',0"), json("'" + today + "',3"));
        assertThat(rows(admin.get("/api/v1/links/app/views?format=csv&by=hour&from=" + today)))
                .hasSize(25)
                .element(1)
                .isEqualTo(json("'" + today.atStartOfDay(zone).toInstant() + "',0"));
    }

    @Test
    void topLinksKeepUsersTextAsText() {
        Reply top = admin.get("/api/v1/top?format=csv&from=" + today);

        assertThat(top.header("Report-Complete")).isEqualTo("true");
        assertThat(rows(top))
                .containsExactlyElementsOf(
                        """
                code,domain,shortUrl,originalUrl,visitors,title
                "app","","BASE/app","https://example.com/page",3,"'=1+1"
                "app","brand.example","https://brand.example/app","https://example.com/page",2,"Café, à la carte"
                "'007","","BASE/007","https://example.com/page",1,"'1e3"
                """.replace("BASE", service.url()).lines().toList());
    }

    @Test
    void reportWithoutVisitsIsItsHeadings() {
        assertThat(List.of("stats", "top"))
                .map(path -> rows(admin.get("/api/v1/" + path + "?format=csv&to=2020-01-01"))
                        .size())
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "stats?, shortener-stats.csv",
        "stats?tag=spring&breakdown=countries&from=2026-11-01&to=2026-11-30&, shortener-spring-countries-from-2026-11-01-to-2026-11-30.csv",
        "stats?tag=a%22b/c%3B&, shortener-a-b-c-stats.csv",
        "links/app/views?domain=brand.example&by=week&country=DE&, shortener-brand.example-app-views-by-week-filtered.csv",
        "top?, shortener-top-links.csv"
    })
    void fileIsNamedAfterWhatItHolds(String path, String name) {
        assertThat(admin.get("/api/v1/" + path + "format=csv").header("Content-Disposition"))
                .isEqualTo("attachment; filename=\"" + name + "\"");
    }

    @Test
    void fileNameOutsideAsciiIsGivenInBothForms() {
        assertThat(admin.get("/api/v1/stats?format=csv&tag=caf%C3%A9").header("Content-Disposition"))
                .isEqualTo(
                        "attachment; filename=\"shortener-caf_-stats.csv\"; filename*=UTF-8''shortener-caf%C3%A9-stats.csv");
    }
}
