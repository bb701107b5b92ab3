package dev.shortener.http.api;

import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Report;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Totals, and visitors by name. Each breakdown sums to the visitors: its rarest names are summed as Other, and visits
 * without detail are Unknown. A report is narrowed if it has dates or a filter, or is about one domain.
 *
 * @param uniqueVisitors Null if the report is narrowed. Otherwise left out for a tag.
 * @param bots Crawlers, previews and prefetches, which are not visitors. With a filter, 0.
 * @param variants Visitors by the rule or variant that took them. The rest are default. For a tag or the service, only
 *     with dates or a filter.
 * @param sites Only if narrowed: the referrers, with the hosts of one site summed.
 */
@SuppressWarnings("NullableOptional") // See ReportDays.
record StatsReply(
        long visitors,
        @OmittedIfNull @Nullable Optional<Long> uniqueVisitors,
        long bots,
        Map<String, Long> browsers,
        Map<String, Long> systems,
        Map<String, Long> devices,
        Map<String, Long> referrers,
        Map<String, Long> countries,
        @OmittedIfNull @Nullable Map<String, Long> variants,
        @OmittedIfNull @Nullable Map<String, Long> sites,
        @OmittedIfNull @Nullable LocalDate from,
        @OmittedIfNull @Nullable LocalDate to,
        @OmittedIfNull @Nullable String zone,
        @OmittedIfNull @Nullable Optional<LocalDate> detailSince) {

    static StatsReply of(Subject subject, ReportQuery query, Report<Breakdowns> report) {
        Breakdowns all = report.figures();
        ReportDays days = ReportDays.of(report, subject, query);
        boolean narrowed = ReportParameters.narrows(subject, query);
        return new StatsReply(
                all.visitors(),
                narrowed || all.uniqueVisitors() != null ? Optional.ofNullable(all.uniqueVisitors()) : null,
                all.bots(),
                all.browsers(),
                all.systems(),
                all.devices(),
                all.referrers(),
                all.countries(),
                BreakdownName.VARIANTS.isKnownFor(subject, query) ? BreakdownName.VARIANTS.in(all) : null,
                narrowed ? BreakdownName.SITES.in(all) : null,
                days.from(),
                days.to(),
                days.zone(),
                days.detailSince());
    }
}
