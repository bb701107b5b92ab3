package dev.shortener.internal.visit;

import dev.shortener.internal.Limits;
import dev.shortener.internal.Secret;
import dev.shortener.internal.journal.LinkVisits;
import dev.shortener.internal.journal.VisitSink.Claim;
import dev.shortener.store.StatsRepository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The tallies of one call to the store, each with the visits that wait for its verdict. Not thread-safe. */
final class TallyBatch {
    /** Keeps one call to a few milliseconds of the store's time. */
    static final int MAX_WEIGHT = 3000;

    /**
     * One tally and the visits that wait for its verdict. If an outage begins, those visits are answered without a
     * verdict: {@code waiting} is then empty, and {@code served} says whether they were redirected.
     */
    static final class Entry {
        private Claim claim;
        private List<PendingVisit> waiting;
        private boolean served;

        Entry(Claim claim, List<PendingVisit> waiting) {
            this.claim = claim;
            this.waiting = waiting;
        }
    }

    private record Folding(Route route, OpenTally tally, List<PendingVisit> visits) {}

    private final List<Entry> entries;
    private final int visits;

    private TallyBatch(List<Entry> entries, int visits) {
        this.entries = entries;
        this.visits = visits;
    }

    /**
     * Folds as many of the visits as fit, from the first, into one tally for each version of a link. Each visit to a
     * guarded link is a tally of its own, so that the store can let some through and not others.
     */
    static TallyBatch fold(List<PendingVisit> waiting, Secret secret) {
        List<Folding> all = new ArrayList<>();
        Map<String, Folding> byVersion = new HashMap<>();
        int weight = 0;
        int taken = 0;
        while (taken < waiting.size() && all.size() < Limits.STORE_CALL && weight < MAX_WEIGHT) {
            PendingVisit visit = waiting.get(taken++);
            Route route = visit.route();
            Folding folding = route.guarded() ? null : byVersion.get(route.version());
            if (folding == null || !folding.route().code().equals(route.code())) {
                folding = new Folding(route, new OpenTally(route), new ArrayList<>());
                byVersion.put(route.version(), folding);
                all.add(folding);
            } else {
                weight -= folding.tally().weight();
            }
            folding.tally().add(visit, secret);
            folding.visits().add(visit);
            weight += folding.tally().weight();
        }
        List<Entry> entries = new ArrayList<>(all.size());
        all.forEach(each -> entries.add(
                new Entry(new Claim(each.tally().close(), each.route().version()), each.visits())));
        return new TallyBatch(entries, taken);
    }

    /** A batch of visits that were redirected during an outage, and that nobody waits for. */
    static TallyBatch ofServed(List<LinkVisits> tallies) {
        List<Entry> entries = tallies.stream()
                .map(tally -> new Entry(new Claim(tally, null), List.of()))
                .toList();
        entries.forEach(entry -> entry.served = true);
        return new TallyBatch(
                entries, (int) tallies.stream().mapToLong(LinkVisits::visitors).sum());
    }

    int visits() {
        return visits;
    }

    List<Claim> claims() {
        return entries.stream().map(entry -> entry.claim).toList();
    }

    /** The visitors that were redirected without a verdict. */
    long servedVisitors() {
        return entries.stream()
                .filter(entry -> entry.served)
                .mapToLong(entry -> entry.claim.visits().visitors())
                .sum();
    }

    /**
     * Answers the waiting visits.
     *
     * @param uncounted takes each tally whose visitors were redirected already, but which the store turned down
     */
    void settle(List<StatsRepository.Verdict> verdicts, Consumer<LinkVisits> uncounted) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            StatsRepository.Verdict verdict = verdicts.get(i);
            if (entry.served && verdict != StatsRepository.Verdict.COUNTED) {
                uncounted.accept(entry.claim.visits());
            }
            entry.waiting.forEach(visit -> visit.verdict().complete(verdict));
        }
    }

    /**
     * Answers the waiting visits when the store has not: each is redirected if {@code mayServe} allows, and fails
     * otherwise. The batch will be sent again, so the tally of failed visits is replaced by an empty one. It keeps its
     * position, because a store answers a repeated batch with the verdicts of the first.
     */
    void release(Predicate<Route> mayServe, RuntimeException cause) {
        for (Entry entry : entries) {
            if (!entry.waiting.isEmpty()) {
                entry.served = mayServe.test(entry.waiting.get(0).route());
                for (PendingVisit visit : entry.waiting) {
                    if (entry.served) {
                        visit.verdict().complete(StatsRepository.Verdict.COUNTED);
                    } else {
                        visit.fail(cause);
                    }
                }
                entry.waiting = List.of();
                if (!entry.served) {
                    entry.claim = new Claim(entry.claim.visits().emptied(), entry.claim.version());
                }
            }
        }
    }
}
