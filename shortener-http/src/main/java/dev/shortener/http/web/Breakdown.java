package dev.shortener.http.web;

import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Facet;
import dev.shortener.stats.ReferrerSites;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One table of who came.
 *
 * @param facet what its names filter by
 * @param counts visits by name, most first
 */
record Breakdown(ReportTable table, String title, Facet facet, Map<String, Long> counts) {
    /** The cards of a page. Referrers are grouped by site until the page is narrowed to one. */
    static List<Breakdown> shownFor(ReportAddress address, Breakdowns who) {
        boolean ofOneSite =
                address.facets().contains(Facet.SITE) || address.facets().contains(Facet.REFERRER);
        return Stream.of(
                        ofOneSite ? ReportTable.REFERRERS : ReportTable.SITES,
                        ReportTable.COUNTRIES,
                        ReportTable.BROWSERS,
                        ReportTable.SYSTEMS,
                        ReportTable.DEVICES)
                .map(table -> of(table, who))
                .toList();
    }

    static Breakdown of(ReportTable table, Breakdowns who) {
        return switch (table) {
            case SITES -> new Breakdown(table, "Referrers", Facet.SITE, ReferrerSites.sum(who.referrers()));
            case REFERRERS -> new Breakdown(table, "Referrers", Facet.REFERRER, who.referrers());
            case COUNTRIES -> new Breakdown(table, "Countries", Facet.COUNTRY, who.countries());
            case BROWSERS -> new Breakdown(table, "Browsers", Facet.BROWSER, who.browsers());
            case SYSTEMS -> new Breakdown(table, "Systems", Facet.SYSTEM, who.systems());
            case DEVICES -> new Breakdown(table, "Devices", Facet.DEVICE, who.devices());
            case VARIANTS -> new Breakdown(table, "Where visitors go", Facet.VARIANT, who.variants());
            case VIEWS, TOP_LINKS -> throw new IllegalArgumentException(table + " is not a breakdown.");
        };
    }

    List<BreakdownBar> bars() {
        double total =
                Math.max(1, counts.values().stream().mapToLong(Long::longValue).sum());
        return counts.entrySet().stream()
                .map(each -> new BreakdownBar(each.getKey(), each.getValue(), each.getValue() / total))
                .toList();
    }
}
