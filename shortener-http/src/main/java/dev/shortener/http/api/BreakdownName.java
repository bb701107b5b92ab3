package dev.shortener.http.api;

import dev.shortener.link.Variant;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.ReferrerSites;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import java.util.Map;

/** One table of a report's breakdowns, as the parameter {@code breakdown} names it. */
enum BreakdownName {
    BROWSERS,
    SYSTEMS,
    DEVICES,
    REFERRERS,
    /** The referrers, with the hosts of one site summed. */
    SITES,
    COUNTRIES,
    VARIANTS;

    /** The totals of a tag and of the service have no variants. The detail that dates and filters read has them. */
    boolean isKnownFor(Subject subject, ReportQuery query) {
        return this != VARIANTS || subject instanceof Subject.OfLink || ReportParameters.hasDatesOrFilter(query);
    }

    /** Visitors by name, most first. */
    Map<String, Long> in(Breakdowns all) {
        return switch (this) {
            case BROWSERS -> all.browsers();
            case SYSTEMS -> all.systems();
            case DEVICES -> all.devices();
            case REFERRERS -> all.referrers();
            case SITES -> ReferrerSites.sum(all.referrers());
            case COUNTRIES -> all.countries();
            case VARIANTS -> variantsOf(all);
        };
    }

    /** In the API they sum to the visitors on every link, so that a client needs no case for one without rules. */
    private static Map<String, Long> variantsOf(Breakdowns all) {
        return all.variants().isEmpty() && all.visitors() > 0
                ? Map.of(Variant.DEFAULT, all.visitors())
                : all.variants();
    }
}
