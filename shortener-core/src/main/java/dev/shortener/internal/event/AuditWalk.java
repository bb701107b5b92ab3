package dev.shortener.internal.event;

import dev.shortener.event.Event;
import dev.shortener.internal.Limits;
import dev.shortener.store.LogRepository;
import dev.shortener.store.Store;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goes through the audit's logs as one, by time. Events that are appended after it began are left out. Not thread-safe. */
public final class AuditWalk implements Iterator<Event> {
    private static final List<Log> LOGS = List.of(Log.AUDIT, Log.AUDIT_OF_STRANGERS, Log.AUDIT_RESTORED);

    private final List<Head> heads;
    private final Comparator<Head> order;

    private AuditWalk(Store store, List<Long> positions, boolean backwards) {
        this.heads = store.logs().stream()
                .flatMap(logs -> IntStream.range(0, LOGS.size())
                        .mapToObj(i -> new Head(logs, LOGS.get(i), positions.get(i), backwards)))
                .toList();
        Comparator<Head> oldestFirst = Comparator.comparing(
                        (Head head) -> head.events.element().at())
                .thenComparing(head -> -LOGS.indexOf(head.log));
        this.order = backwards ? oldestFirst.reversed() : oldestFirst;
    }

    public static AuditWalk oldestFirst(Store store) {
        return new AuditWalk(store, Collections.nCopies(LOGS.size(), 1L), false);
    }

    /** @param place as {@link #place} gave it; null for the newest event */
    static AuditWalk newestFirst(Store store, @Nullable String place) {
        List<Long> positions = place == null
                ? Collections.nCopies(LOGS.size(), Long.MAX_VALUE)
                : Stream.of(place.split(" ")).map(Long::valueOf).toList();
        return new AuditWalk(store, positions, true);
    }

    /** Where the next event is. */
    String place() {
        return heads.stream().map(head -> Long.toString(head.position)).collect(Collectors.joining(" "));
    }

    @Override
    public boolean hasNext() {
        return heads.stream().anyMatch(Head::hasNext);
    }

    @Override
    public Event next() {
        return heads.stream().filter(Head::hasNext).min(order).orElseThrow().take();
    }

    /** The next events of one log. */
    private static final class Head {
        private final LogRepository logs;
        private final Log log;
        private final boolean backwards;
        private final long end;
        private final Deque<Event> events = new ArrayDeque<>();

        /** The position in the log of the first of {@link #events}. */
        private long position;

        private boolean ended;

        Head(LogRepository logs, Log log, long from, boolean backwards) {
            this.logs = logs;
            this.log = log;
            this.backwards = backwards;
            this.end = logs.read(log.name(), from, 0, backwards).last();
            this.position = backwards ? Math.min(from, end) : from;
        }

        boolean hasNext() {
            if (events.isEmpty() && !ended && position >= 1 && position <= end) {
                List<LogRepository.Entry> entries =
                        logs.read(log.name(), position, Limits.PAGE, backwards).entries();
                entries.stream()
                        .filter(entry -> entry.position() <= end)
                        .forEach(entry -> events.add(EventFormat.read(entry.bytes())));
                ended = events.isEmpty();
                position = ended ? position : entries.get(0).position();
            }
            return !events.isEmpty();
        }

        Event take() {
            position += backwards ? -1 : 1;
            return events.remove();
        }
    }
}
