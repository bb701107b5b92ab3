package dev.shortener.internal.event;

import static java.util.Objects.requireNonNull;

import dev.shortener.internal.Limits;
import dev.shortener.internal.Tokens;
import dev.shortener.store.LogRepository;
import dev.shortener.store.Store;
import java.lang.System.Logger.Level;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Appends to one log. Callers who write at the same time share a call to the store. An event tells of a change that has
 * been made, so no write fails: while the store does, entries are held here, and no caller waits for it.
 */
final class LogWriter {
    private static final System.Logger LOG = System.getLogger(LogWriter.class.getName());

    /** The most bytes that one call to the store appends, and that are held during an outage. */
    private static final int MAX_BYTES = 1 << 20;

    private final Store store;
    private final Log log;
    private final Clock clock;
    private final String id = Tokens.id();
    private volatile boolean failing;

    // Guarded by itself.
    private final Deque<byte[]> waiting = new ArrayDeque<>();
    private long waitingBytes;
    private long lost;

    // Guarded by this. A batch that got no answer may have been appended, so it is sent again as it was.
    private long sequence;
    private LogRepository.@Nullable Batch unanswered;

    LogWriter(Store store, Log log, Clock clock) {
        this.store = store;
        this.log = log;
        this.clock = clock;
    }

    /** Never blocks. */
    void add(byte[] entry) {
        synchronized (waiting) {
            if (failing && waitingBytes + entry.length > MAX_BYTES) {
                lost++;
            } else {
                waiting.add(entry);
                waitingBytes += entry.length;
            }
        }
    }

    /** Writes what has been added, unless the store is failing. */
    void write() {
        if (!failing) {
            synchronized (this) {
                if (!failing) {
                    retry();
                }
            }
        }
    }

    /** Writes what has been added, also after a failure. */
    synchronized void retry() {
        try {
            for (int calls = callsNeeded(); calls > 0 && (unanswered != null || takeBatch()); calls--) {
                LogRepository.Batch batch = requireNonNull(unanswered);
                store.logs().ifPresent(logs -> logs.append(batch, clock.instant()));
                unanswered = null;
            }
            failing = false;
            reportLoss();
        } catch (RuntimeException e) {
            if (!failing) {
                LOG.log(
                        Level.WARNING,
                        "Events for the log '" + log.name() + "' are held until the store takes them. "
                                + e.getMessage());
            }
            failing = true;
        }
    }

    /** Enough calls to write the entries that are waiting now. The bound keeps one caller from writing for all who come later. */
    private int callsNeeded() {
        synchronized (waiting) {
            return (unanswered == null ? 1 : 2) + waiting.size() / Limits.STORE_CALL + (int) (waitingBytes / MAX_BYTES);
        }
    }

    private boolean takeBatch() {
        List<byte[]> entries = new ArrayList<>();
        synchronized (waiting) {
            long before = waitingBytes;
            while (!waiting.isEmpty() && entries.size() < Limits.STORE_CALL && before - waitingBytes < MAX_BYTES) {
                waitingBytes -= waiting.element().length;
                entries.add(waiting.remove());
            }
        }
        unanswered =
                entries.isEmpty() ? null : new LogRepository.Batch(log.name(), id, ++sequence, entries, log.bound());
        return unanswered != null;
    }

    private void reportLoss() {
        synchronized (waiting) {
            if (lost > 0) {
                LOG.log(
                        Level.WARNING,
                        lost + " events for the log '" + log.name() + "' did not fit in memory, and are lost.");
                lost = 0;
            }
        }
    }
}
