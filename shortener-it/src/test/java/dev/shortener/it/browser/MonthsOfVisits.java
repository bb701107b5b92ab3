package dev.shortener.it.browser;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.it.backend.LocalBackend;
import dev.shortener.it.backend.Site;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.service.Service;
import dev.shortener.link.Condition;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.visit.Visitor;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;

/**
 * A service whose links, all tagged {@code spring}, had 8 visits the month before last, 10 last month and 9 today. Tests
 * only read it.
 */
final class MonthsOfVisits implements AutoCloseable {
    static final String OTHER_DOMAIN = "go.example.org";

    /** The title of the link {@code sale}, and one of its referrers. */
    static final String FORMULA = "=1+1&\"<b>größer</b>\", #2";

    /** It is about noon there, so no test runs across midnight. */
    private final ZoneOffset zone =
            ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour());

    private final LocalDate today = LocalDate.now(zone);
    private final Site site = LocalBackend.EMBEDDED.newSite();
    private final TestClock clock = new TestClock();
    private final String saleToken = makeLinksAndVisits();
    private final Service service = Service.start(site.environment(), Map.of("SHORTENER_TIME_ZONE", zone.getId()));

    Service service() {
        return service;
    }

    String page(String pathAndQuery) {
        return service.url() + "/ui/" + pathAndQuery;
    }

    LocalDate today() {
        return today;
    }

    YearMonth lastMonth() {
        return YearMonth.from(today).minusMonths(1);
    }

    String saleToken() {
        return saleToken;
    }

    @Override
    public void close() {
        service.close();
        site.close();
    }

    private String makeLinksAndVisits() {
        moveTo(lastMonth().minusMonths(1).atDay(10));
        try (Shortener library = Shortener.builder()
                .baseUrl("http://localhost")
                .timeZone(zone)
                .clock(clock)
                .store(site.open())
                .build()) {
            library.domains().add(Domain.of("https://" + OTHER_DOMAIN));
            LinkOptions tagged = LinkOptions.none().tags(List.of("spring"));
            Rule french = new Rule("French", Condition.of(Trait.COUNTRY, "FR"), "https://example.com/soldes");
            String token = library.links()
                    .create(request("sale", tagged.title(FORMULA).rules(List.of(french))))
                    .token()
                    .orElseThrow()
                    .value();
            library.links().create(request("guide", tagged));
            library.links().create(request("menu", tagged).onDomain(OTHER_DOMAIN));
            Code sale = new Code("sale");

            visit(library, sale, 6, "US", "www.google.com");
            visit(library, sale, 2, "DE", "www.google.de");
            moveTo(lastMonth().atDay(5));
            visit(library, sale, 3, "DE", "l.facebook.com");
            visit(library, sale, 2, "FR", "m.facebook.com");
            visit(library, sale, 1, "DE", FORMULA);
            moveTo(lastMonth().atDay(20));
            visit(library, new Code("guide"), 3, "DE", "t.co");
            visit(library, new Code("menu", OTHER_DOMAIN), 1, "JP", "t.co");
            moveTo(today);
            visit(library, new Code("guide"), 9, "US", "t.co");
            return token;
        }
    }

    private void moveTo(LocalDate day) {
        clock.set(day.atTime(9, 0).toInstant(zone));
    }

    private static LinkRequest request(String code, LinkOptions options) {
        return LinkRequest.of("https://example.com/" + code, options).withCode(code);
    }

    /** One person, who comes several times. */
    private static void visit(Shortener library, Code code, int times, String country, String referrer) {
        Visitor person = Visitor.person()
                .address(country + referrer)
                .browser("Firefox")
                .country(country)
                .referrer(referrer)
                .build();
        for (int i = 0; i < times; i++) {
            library.visit(code, person);
        }
    }

    static final class Shared extends SharedFixture<MonthsOfVisits> {
        Shared() {
            super(MonthsOfVisits.class, MonthsOfVisits::new);
        }
    }
}
