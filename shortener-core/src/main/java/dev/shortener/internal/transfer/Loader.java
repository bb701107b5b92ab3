package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNull;

import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.Engine;
import dev.shortener.internal.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers links into batches, and has each batch placed a partition and a short call at a time. */
final class Loader {

    private static final int BATCH_ROWS = 4096;
    private static final int BATCH_WEIGHT = 100_000;

    /** Keeps one call short, since visits wait behind it. */
    private static final int CALL_WEIGHT = 4000;

    private final Engine engine;
    private final ArrivalRule rule;
    private final Outcomes outcomes;
    private final Runnable requireSameStore;
    private final ArrivalPlacer placer;
    private final List<Arrival> batch = new ArrayList<>();
    private final Map<Integer, Deque<Arrival>> waiting = new HashMap<>();
    private int rows;
    private long weight;

    Loader(Engine engine, ArrivalRule rule, Outcomes outcomes, boolean dryRun, Runnable requireSameStore) {
        this.engine = engine;
        this.rule = rule;
        this.outcomes = outcomes;
        this.requireSameStore = requireSameStore;
        this.placer = new ArrivalPlacer(engine, rule, outcomes, dryRun, this::enqueue);
    }

    void add(Arrival arrival) {
        batch.add(arrival);
        weight += arrival.weight();
        countRow();
    }

    /** Takes the place of a link, so that a run of bad rows fills a batch too. */
    void refuse(long line, @Nullable Code code, ShortenerException why) {
        outcomes.problem(line, why.problem(), (code == null ? "" : "'" + code + "': ") + why.getMessage());
        countRow();
    }

    void flush() {
        // A link that went into an emptied store would keep the next restore from taking the totals.
        requireSameStore.run();
        rule.beginBatch(batch);
        batch.forEach(this::enqueue);
        batch.clear();
        List<Arrival> stored = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Deque<Arrival> partition =
                    requireNonNull(waiting.remove(waiting.keySet().iterator().next()));
            while (!partition.isEmpty()) {
                stored.addAll(placer.place(takeCall(partition)));
            }
        }
        if (!stored.isEmpty()) {
            rule.endBatch(stored);
        }
        requireSameStore.run();
        rows = 0;
        weight = 0;
        outcomes.endBatch();
    }

    private void countRow() {
        if (++rows >= BATCH_ROWS || weight >= BATCH_WEIGHT) {
            flush();
        }
    }

    private void enqueue(Arrival arrival) {
        waiting.computeIfAbsent(engine.store.partitionOf(arrival.link().code()), partition -> new ArrayDeque<>())
                .add(arrival);
    }

    private static List<Arrival> takeCall(Deque<Arrival> partition) {
        List<Arrival> call = new ArrayList<>();
        int weight = 0;
        while (!partition.isEmpty() && call.size() < Limits.STORE_CALL && weight < CALL_WEIGHT) {
            Arrival next = partition.remove();
            call.add(next);
            weight += next.weight();
        }
        return call;
    }
}
