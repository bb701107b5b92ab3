package dev.shortener.it.reports;

import static java.util.Objects.requireNonNull;

import dev.shortener.code.Code;
import dev.shortener.link.Variant;
import dev.shortener.stats.Facet;
import dev.shortener.stats.ReportQuery;
import dev.shortener.visit.Visitor;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Seeded choices among few enough names that visits, links and questions meet often, and no name is capped. */
final class Dice {
    static final List<String> DOMAINS = List.of(ReportContract.HOME, ReportContract.BRAND, "third.example");
    static final List<String> TAGS = List.of("spring", "spring sale", "été");

    private static final Map<Facet, List<String>> NAMES = Map.of(
            Facet.BROWSER, List.of("Google Chrome", "Safari", "Ladybird", Visitor.UNKNOWN),
            Facet.SYSTEM, List.of("Android", "iOS", "Haiku"),
            Facet.DEVICE, List.of("Phone", "Desktop"),
            Facet.REFERRER, List.of(Visitor.DIRECT, "l.facebook.com", "m.facebook.com", "bücher." + "long".repeat(20)),
            Facet.SITE, List.of("Facebook"),
            Facet.COUNTRY, List.of("DE", "US", "LI", Visitor.UNKNOWN),
            Facet.VARIANT, List.of(Variant.DEFAULT, "iphones", "a", "b", Visitor.UNKNOWN));

    private final Random random;

    Dice(long seed) {
        this.random = new Random(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int times) {
        return below(times) == 0;
    }

    <T> T of(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    Code code() {
        String domain = of(DOMAINS);
        return new Code("code" + below(5), domain.equals(ReportContract.HOME) ? null : domain);
    }

    List<String> tags() {
        return TAGS.stream().filter(tag -> oneIn(2)).toList();
    }

    Visitor visitor() {
        Visitor person = Visitor.person()
                .address("192.0.2." + below(20))
                .browser(name(Facet.BROWSER))
                .system(name(Facet.SYSTEM))
                .device(name(Facet.DEVICE))
                .referrer(name(Facet.REFERRER))
                .country(name(Facet.COUNTRY))
                .build();
        return oneIn(8) ? person.as(oneIn(4) ? Visitor.Kind.PROBE : Visitor.Kind.BOT) : person;
    }

    @Nullable
    String domainOrAll() {
        return oneIn(2) ? null : of(DOMAINS);
    }

    /** With both ends. */
    ReportQuery period(LocalDate today) {
        LocalDate to = today.minusDays(oneIn(2) ? 0 : below(10) - 1);
        return ReportQuery.all()
                .between(to.minusDays(below(oneIn(2) ? 4 : 40)), to)
                .onDomain(domainOrAll());
    }

    /** With both ends, one or none. */
    ReportQuery anyPeriod(LocalDate today) {
        ReportQuery query = period(today);
        return switch (below(6)) {
            case 0, 1 -> query.between(null, null);
            case 2 -> query.between(null, query.to());
            case 3 -> query.between(today.minusDays(below(10)), null);
            default -> query;
        };
    }

    /** With up to two filters. */
    ReportQuery filtered(ReportQuery query) {
        ReportQuery narrowed = query;
        for (int left = below(3); left > 0; left--) {
            Facet facet = of(List.of(Facet.values()));
            narrowed = narrowed.where(facet, oneIn(4) ? name(facet).toUpperCase(Locale.ROOT) : name(facet));
        }
        return narrowed;
    }

    private String name(Facet facet) {
        return of(requireNonNull(NAMES.get(facet)));
    }
}
