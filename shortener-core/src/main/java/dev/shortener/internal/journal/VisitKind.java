package dev.shortener.internal.journal;

import dev.shortener.internal.CounterRows;
import dev.shortener.link.Variant;
import dev.shortener.stats.Combination;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is counted of a visit, apart from its address.
 *
 * @param hour the minute since 1970 at which its hour began
 */
public record VisitKind(LocalDate day, long hour, Combination who) {

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VisitKind that && hour == that.hour && day.equals(that.day) && who.equals(that.who);
    }

    @Override
    public int hashCode() {
        return 31 * who.hashCode() + Long.hashCode(hour);
    }

    /** Adds so many such visits to a scope's rows. */
    void addTo(Map<Row, Long> rows, long count, Scope.Kind scope) {
        if (who.bot()) {
            rows.merge(CounterRows.BOTS, count, Long::sum);
            return;
        }
        rows.merge(new Row(Dimension.BROWSER, who.browser()), count, Long::sum);
        rows.merge(new Row(Dimension.SYSTEM, who.system()), count, Long::sum);
        rows.merge(new Row(Dimension.DEVICE, who.device()), count, Long::sum);
        rows.merge(new Row(Dimension.REFERRER, who.referrer()), count, Long::sum);
        rows.merge(new Row(Dimension.COUNTRY, who.country()), count, Long::sum);
        rows.merge(new Row(Dimension.DAY, day.toString()), count, Long::sum);
        rows.merge(new Row(Dimension.HOUR, Long.toString(hour)), count, Long::sum);
        if (scope == Scope.Kind.LINK && !who.variant().equals(Variant.DEFAULT)) {
            rows.merge(new Row(Dimension.VARIANT, who.variant()), count, Long::sum);
        }
    }
}
