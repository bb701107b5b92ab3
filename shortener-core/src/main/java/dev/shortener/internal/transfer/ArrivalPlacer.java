package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.code.Code;
import dev.shortener.internal.Engine;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.transfer.ArrivalRule.Verdict;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Insertion;
import dev.shortener.store.Lookup;
import dev.shortener.store.UrlRepository.Inserted;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks under each link's code, inserts those that may come in, and decides what it means when a code is taken. */
final class ArrivalPlacer {

    private record Admitted(Arrival arrival, Verdict verdict) {}

    private final Engine engine;
    private final ArrivalRule rule;
    private final Outcomes outcomes;
    private final @Nullable Rehearsal rehearsal;
    private final Consumer<Arrival> retry;

    /** @param retry takes a link that has moved on to another code */
    ArrivalPlacer(Engine engine, ArrivalRule rule, Outcomes outcomes, boolean dryRun, Consumer<Arrival> retry) {
        this.engine = engine;
        this.rule = rule;
        this.outcomes = outcomes;
        this.rehearsal = dryRun ? new Rehearsal(engine.secret, outcomes) : null;
        this.retry = retry;
    }

    /** Takes one call's worth of one partition, and returns the links that were stored. */
    List<Arrival> place(List<Arrival> call) {
        Instant now = engine.settings.clock().instant();
        List<Lookup> found = find(call, now);
        List<Admitted> admitted = new ArrayList<>();
        for (int i = 0; i < call.size(); i++) {
            Arrival arrival = call.get(i);
            CountedLink holder = found.get(i).link();
            if (holder != null) {
                meet(arrival, holder);
                continue;
            }
            Verdict verdict = rule.judge(
                    arrival, found.get(i).tombstoneOf(arrival.link().code()).orElse(null));
            if (verdict == Verdict.GONE_SINCE) {
                outcomes.admitted(verdict);
            } else if (rehearsal != null) {
                rehearsal
                        .claim(arrival.link())
                        .ifPresentOrElse(same -> meet(arrival, same), () -> outcomes.admitted(verdict));
            } else {
                admitted.add(new Admitted(arrival, verdict));
            }
        }
        return admitted.isEmpty() ? List.of() : insert(admitted, now);
    }

    private List<Arrival> insert(List<Admitted> admitted, Instant now) {
        List<Insertion> insertions = admitted.stream()
                .map(each -> each.arrival().insertion(engine.tombstones, each.verdict() == Verdict.NEW))
                .toList();
        List<Inserted> results = engine.store.urls().insert(insertions, now);
        List<Arrival> stored = new ArrayList<>();
        List<Arrival> taken = new ArrayList<>();
        for (int i = 0; i < admitted.size(); i++) {
            if (results.get(i) == Inserted.STORED) {
                outcomes.admitted(admitted.get(i).verdict());
                stored.add(admitted.get(i).arrival());
            } else {
                taken.add(admitted.get(i).arrival());
            }
        }
        // These codes came twice in the call, or somebody else has just taken them.
        List<Lookup> found = taken.isEmpty() ? List.of() : find(taken, now);
        for (int i = 0; i < taken.size(); i++) {
            meet(taken.get(i), found.get(i).link());
        }
        return stored;
    }

    private List<Lookup> find(List<Arrival> arrivals, Instant now) {
        List<Code> codes = arrivals.stream().map(each -> each.link().code()).toList();
        return engine.store.urls().find(codes, now);
    }

    private void meet(Arrival arrival, @Nullable CountedLink holder) {
        if (holder != null) {
            meet(arrival, holder.link().target().equals(arrival.link().target()));
        } else {
            refuse(arrival, "was taken until a moment ago. Import the file again.");
        }
    }

    private void meet(Arrival arrival, boolean sameTarget) {
        int length = arrival.link().code().value().length();
        String seed = arrival.seed();
        if (sameTarget) {
            outcomes.unchanged();
        } else if (seed != null && length < DerivedCodes.MAX_LENGTH) {
            retry.accept(arrival.at(engine.derived.of(seed, length + 1)));
        } else {
            refuse(arrival, "is taken by a link to another URL, which stays as it is.");
        }
    }

    private void refuse(Arrival arrival, String why) {
        outcomes.problem(
                arrival.line(),
                Problem.CODE_TAKEN,
                "The code '" + arrival.link().code() + "' " + why);
    }
}
