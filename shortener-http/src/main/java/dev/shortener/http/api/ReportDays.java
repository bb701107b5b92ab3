package dev.shortener.http.api;

import dev.shortener.stats.Report;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a reply says about the days that it covers. A null is left out of the JSON, and an empty {@code Optional} is written
 * as null.
 */
@SuppressWarnings("NullableOptional")
record ReportDays(
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        @Nullable String zone,
        @Nullable Optional<LocalDate> detailSince) {
    /** For a reply about every visit. */
    static final ReportDays UNSTATED = new ReportDays(null, null, null, null);

    static ReportDays of(Report<?> report, Subject subject, ReportQuery query) {
        return ReportParameters.narrows(subject, query)
                ? new ReportDays(
                        report.from(), report.to(), report.zone().getId(), Optional.ofNullable(report.detailSince()))
                : UNSTATED;
    }
}
