package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNull;

import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.store.Store;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers an import's links into batches, and hands each batch to the placer in short calls of one partition each. */
final class LinkLoader {

    static final int BATCH_ROWS = 4096;
    private static final int BATCH_WEIGHT = 100_000;

    /** Keeps one call short, since visits wait behind it. */
    private static final int CALL_WEIGHT = 4000;

    private final Store store;
    private final ImportPlacer placer;
    private final ImportRule rule;
    private final ReportBuilder report;
    private final Runnable requireSameStore;
    private final List<IncomingLink> batch = new ArrayList<>();
    private final Map<Integer, Deque<IncomingLink>> waiting = new HashMap<>();
    private int rows;
    private long weight;

    LinkLoader(Store store, ImportPlacer placer, ImportRule rule, ReportBuilder report, Runnable requireSameStore) {
        this.store = store;
        this.placer = placer;
        this.rule = rule;
        this.report = report;
        this.requireSameStore = requireSameStore;
    }

    void add(IncomingLink incoming) {
        batch.add(incoming);
        weight += incoming.weight();
        countRow();
    }

    /** Reports a bad row. It counts towards the batch, so that a long run of bad rows is reported in batches too. */
    void refuse(long line, @Nullable Code code, ShortenerException why) {
        report.problem(line, why.problem(), (code == null ? "" : "'" + code + "': ") + why.getMessage());
        countRow();
    }

    void flush() {
        // A link written into a store that has just been emptied would make it look used, and the next restore would
        // then not take the backup's totals.
        requireSameStore.run();
        rule.beginBatch(batch);
        batch.forEach(this::enqueue);
        batch.clear();
        List<IncomingLink> stored = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Deque<IncomingLink> partition =
                    requireNonNull(waiting.remove(waiting.keySet().iterator().next()));
            while (!partition.isEmpty()) {
                stored.addAll(placer.place(takeCall(partition)));
                placer.takeMoved().forEach(this::enqueue);
            }
        }
        if (!stored.isEmpty()) {
            rule.endBatch(stored);
        }
        requireSameStore.run();
        rows = 0;
        weight = 0;
        report.endBatch();
    }

    /** Whether every link that was added has been placed. */
    boolean isFlushed() {
        return batch.isEmpty();
    }

    private void countRow() {
        if (++rows >= BATCH_ROWS || weight >= BATCH_WEIGHT) {
            flush();
        }
    }

    private void enqueue(IncomingLink incoming) {
        waiting.computeIfAbsent(store.partitionOf(incoming.link().code()), partition -> new ArrayDeque<>())
                .add(incoming);
    }

    private static List<IncomingLink> takeCall(Deque<IncomingLink> partition) {
        List<IncomingLink> call = new ArrayList<>();
        int weight = 0;
        while (!partition.isEmpty() && call.size() < Limits.STORE_CALL && weight < CALL_WEIGHT) {
            IncomingLink next = partition.remove();
            call.add(next);
            weight += next.weight();
        }
        return call;
    }
}
