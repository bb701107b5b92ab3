package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.Statistics;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Subject;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Visits over time, ready to draw.
 *
 * @param lacksOldHours whether hours were asked for that are no longer kept; they are left out, not drawn as zeros
 * @param undated the visits that were imported without dates
 * @param refusal why the range cannot be shown; null if it can
 */
record Chart(
        Place place,
        ChartRange range,
        List<Bar> bars,
        String zone,
        boolean lacksOldHours,
        long undated,
        @Nullable String refusal) {
    /** The page that the chart is on. */
    record Place(String path, Map<String, String> query) {}

    static Chart read(Statistics statistics, Subject subject, Place place, Form query, PageFrame frame) {
        ChartRange range = ChartRange.latest(Interval.DAY);
        String zone = frame.formats().zoneName();
        long undated = statistics.undatedVisitors(subject);
        try {
            range = ChartRange.of(query);
            if (range.by() != Interval.HOUR) {
                List<Bar> bars = Bar.ofDays(statistics, subject, range, frame.today());
                return new Chart(place, range, bars, zone, false, undated, null);
            }
            List<Bar> kept = Bar.ofHours(statistics.views(subject, Interval.HOUR));
            boolean lacksOldHours = range.reachesBackTo(kept.get(0).firstDay());
            return new Chart(place, range, range.within(kept), zone, lacksOldHours, undated, null);
        } catch (ShortenerException e) {
            if (e.problem() != Problem.INVALID_REQUEST) {
                throw e;
            }
            return new Chart(place, range, List.of(), zone, false, undated, e.getMessage());
        }
    }

    long total() {
        return bars.stream().mapToLong(Bar::count).sum();
    }

    String summary() {
        if (bars.isEmpty()) {
            return "Nothing to show for these dates";
        }
        Bar first = bars.get(0);
        Bar last = bars.get(bars.size() - 1);
        String span = range.by() == Interval.HOUR
                ? first.name() + " to " + last.name()
                : Bar.span(first.firstDay(), last.lastDay());
        return Formats.count(total(), "visit") + ", " + span + " (" + zone + ")";
    }

    String firstDay() {
        return range.from() != null || bars.isEmpty()
                ? Objects.toString(range.from(), "")
                : bars.get(0).firstDay().toString();
    }

    String lastDay(LocalDate today) {
        return Objects.requireNonNullElse(range.to(), today).toString();
    }

    String url(ChartRange other) {
        String subject = place.query().entrySet().stream()
                .map(each -> each.getKey() + "=" + Urls.encode(each.getValue()) + "&")
                .collect(Collectors.joining());
        return place.path() + "?" + subject + other.query() + "#over-time";
    }
}
