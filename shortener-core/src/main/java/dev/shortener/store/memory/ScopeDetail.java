package dev.shortener.store.memory;

import dev.shortener.store.DetailRepository.Found;
import dev.shortener.store.DetailRepository.Rewrite;
import dev.shortener.store.DetailRepository.Stretch;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One scope's detail: its log and its days. */
final class ScopeDetail {

    private final NavigableMap<LocalDate, byte[]> days = new TreeMap<>();
    private byte[] log = new byte[0];
    private @Nullable LocalDate firstDay;

    /** Returns the length of the log. */
    int append(byte[] more, LocalDate firstOfMore) {
        log = ByteBuffer.allocate(log.length + more.length).put(log).put(more).array();
        firstDay = firstDay == null || firstOfMore.isBefore(firstDay) ? firstOfMore : firstDay;
        return log.length;
    }

    Found read(Stretch stretch, int maxBytes) {
        SortedMap<LocalDate, byte[]> read = new TreeMap<>();
        int size = 0;
        for (Map.Entry<LocalDate, byte[]> day :
                days.tailMap(stretch.from(), true).entrySet()) {
            if (day.getKey().isAfter(stretch.to())) {
                break;
            }
            if (size >= maxBytes && !read.isEmpty()) {
                return new Found(log, read, true);
            }
            read.put(day.getKey(), day.getValue());
            size += day.getValue().length;
        }
        return new Found(log, read, false);
    }

    boolean rewrite(Rewrite rewrite, LocalDate keptFrom) {
        if (!Arrays.equals(log, rewrite.expectedLog())) {
            return false;
        }
        days.putAll(rewrite.days());
        days.headMap(keptFrom).clear();
        firstDay = Stream.concat(
                        Stream.ofNullable(rewrite.firstDay()),
                        days.keySet().stream().limit(1))
                .min(Comparator.naturalOrder())
                .orElse(null);
        log = firstDay == null ? new byte[0] : rewrite.log();
        return true;
    }

    boolean hasDayBefore(LocalDate day) {
        return firstDay != null && firstDay.isBefore(day);
    }
}
