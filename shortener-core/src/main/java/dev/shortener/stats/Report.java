package dev.shortener.stats;

import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link ReportQuery}, and the days that it covers.
 *
 * @param to included
 * @param detailSince the first day whose visits can be broken down and filtered. Earlier ones count as {@code
 *     Unknown}. Null where no detail is kept
 */
public record Report<T>(
        T figures,
        LocalDate from,
        LocalDate to,
        ZoneId zone,
        @Nullable LocalDate detailSince) {}
