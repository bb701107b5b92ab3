package dev.shortener.example;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.Statistics;
import dev.shortener.StoreUnavailableException;
import dev.shortener.access.Caller;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.BulkEdit;
import dev.shortener.link.Condition;
import dev.shortener.link.Link;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.LinkSum;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Facet;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Report;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TopLinks;
import dev.shortener.stats.Views;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The rest of the API. Run it with {@code mvn -q compile exec:java -Dexec.mainClass=dev.shortener.example.Tour}. */
public final class Tour {
    private Tour() {}

    public static void main(String[] args) {
        Shortener shortener = Shortener.builder()
                .baseUrl("https://example.com/go/")
                .timeZone(ZoneId.of("Europe/Paris"))
                .blockedHosts(List.of("spam.example"))
                .build();
        try (shortener) {
            Code code = links(shortener);
            finding(shortener.links());
            visits(shortener, code);
            statistics(shortener, code);
            callers(shortener);
            routing(shortener);
            errors(shortener);
        }
    }

    private static Code links(Shortener shortener) {
        Links links = shortener.links();
        LinkOptions options = LinkOptions.none()
                .title("Spring sale")
                .tags(List.of("spring"))
                .expireAfter(Duration.ofDays(30))
                .maxVisits(1_000L);
        LinkRequest request = LinkRequest.of("https://shop.example/sale", options);
        Code code = links.create(request.withCode("sale")).code();

        links.edit(code, LinkOptions.none().target("https://shop.example/spring"));
        LinkPage page = links.list(LinkQuery.all().withTag("spring"));

        page.links().forEach(link -> System.out.println(link.shortUrl() + " leads to " + link.target()));
        return code;
    }

    private static void finding(Links links) {
        LinkFilter filter = LinkFilter.NONE.withHost("shop.example").sortedBy(LinkOrder.VISITORS);
        LinkQuery query = LinkQuery.all().withText("spring sale").withFilter(filter);
        BulkEdit edit = BulkEdit.none().addTags(List.of("shop"));
        LinkPage page;
        do {
            page = links.list(query);
            links.editAll(page.links().stream().map(Link::code).toList(), edit);
            query = query.withCursor(page.next());
        } while (page.next() != null);
        LinkSum sum = links.sum(LinkQuery.all().withTag("shop"));

        System.out.println("tagged: " + sum.links());
    }

    private static void visits(Shortener shortener, Code code) {
        Visitor visitor = Visitor.person()
                .address("203.0.113.7")
                .browser("Firefox")
                .referrer("news.example")
                .build();
        Resolution first = shortener.visit(code, visitor);
        CompletableFuture<Resolution> second = shortener.visitAsync(Visit.of("Sale).", visitor));

        System.out.println("first: " + first);
        System.out.println("second: " + second.join());
    }

    private static void statistics(Shortener shortener, Code code) {
        Statistics statistics = shortener.statistics();
        Breakdowns campaign = statistics.breakdowns(Subject.tag("spring"));
        Views daily = statistics.views(Subject.link(code), Interval.DAY);

        ReportQuery may = ReportQuery.all().between(LocalDate.of(2026, 5, 1), LocalDate.of(2026, 5, 31));
        Report<Breakdowns> onPhones = statistics.breakdowns(Subject.service(), may.where(Facet.DEVICE, "Phone"));
        Report<TopLinks> top = statistics.topLinks(Subject.service(), may, 10);

        System.out.println("countries in May: " + onPhones.figures().countries());
        System.out.println("top links in May: " + top.figures().places().size());
        System.out.println("referrers: " + campaign.referrers());
        System.out.println("days: " + daily.points().size());
        System.out.println(statistics.summary());
    }

    private static void callers(Shortener shortener) {
        Caller user = Caller.user("ada@example.com", Role.CREATE);
        shortener.links(user).create(LinkRequest.of("https://blog.example/first-post"));
        LinkPage own = shortener.links(user).list(LinkQuery.all());

        CreatedKey key = shortener.keys().create("dashboard", Role.READ);
        Caller dashboard = shortener.credentials().authenticate(key.secret());
        LinkPage all = shortener.links(dashboard).list(LinkQuery.all());

        System.out.println(
                "the user sees " + own.links().size() + " of " + all.links().size());
    }

    private static void routing(Shortener shortener) {
        shortener.domains().add(Domain.of("https://brand.example").withRootUrl("https://shop.example/"));

        Rule iphones = new Rule("iPhones", Condition.of(Trait.SYSTEM, "iOS"), "https://apps.example/shop");
        Variant usual = new Variant("usual", "https://shop.example/a", 70);
        Variant trial = new Variant("trial", "https://shop.example/b", 30);
        LinkOptions options = LinkOptions.none().rules(List.of(iphones)).split(List.of(usual, trial));
        LinkRequest request = LinkRequest.of("https://shop.example/", options).onDomain("brand.example");
        Code code = shortener.links().create(request.withCode("sale")).code();

        Visitor visitor = Visitor.person().system("iOS").build();
        shortener.visit(Visit.of("sale", visitor).onDomain("brand.example"));
        Map<String, Long> variants =
                shortener.statistics().breakdowns(Subject.link(code)).variants();

        System.out.println(code + ": " + variants);
    }

    private static void errors(Shortener shortener) {
        try {
            shortener.shorten("https://spam.example/offer");
        } catch (ShortenerException refused) {
            System.out.println(refused.problem().code() + ": " + refused.getMessage());
        } catch (StoreUnavailableException down) {
            System.out.println("try again later: " + down.getMessage());
        }
    }
}
