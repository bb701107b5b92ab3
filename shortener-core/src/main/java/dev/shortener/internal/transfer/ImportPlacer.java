package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.code.Code;
import dev.shortener.internal.Engine;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.transfer.ImportRule.Verdict;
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
final class ImportPlacer {

    private record Admitted(IncomingLink incoming, Verdict verdict) {}

    private final Engine engine;
    private final ImportRule rule;
    private final ReportBuilder report;
    private final @Nullable DryRunCodes dryRunCodes;
    private final Consumer<IncomingLink> retry;

    /** @param retry takes a link that has moved on to another code */
    ImportPlacer(Engine engine, ImportRule rule, ReportBuilder report, boolean dryRun, Consumer<IncomingLink> retry) {
        this.engine = engine;
        this.rule = rule;
        this.report = report;
        this.dryRunCodes = dryRun ? new DryRunCodes(engine.secret, report) : null;
        this.retry = retry;
    }

    /** Takes one call's worth of one partition, and returns the links that were stored. */
    List<IncomingLink> place(List<IncomingLink> call) {
        Instant now = engine.settings.clock().instant();
        List<Lookup> found = find(call, now);
        List<Admitted> admitted = new ArrayList<>();
        for (int i = 0; i < call.size(); i++) {
            IncomingLink incoming = call.get(i);
            CountedLink holder = found.get(i).link();
            if (holder != null) {
                meet(incoming, holder);
                continue;
            }
            Verdict verdict = rule.judge(
                    incoming, found.get(i).tombstoneOf(incoming.link().code()).orElse(null));
            if (verdict == Verdict.GONE_SINCE) {
                report.admitted(verdict);
            } else if (dryRunCodes != null) {
                dryRunCodes
                        .claim(incoming.link())
                        .ifPresentOrElse(same -> meet(incoming, same), () -> report.admitted(verdict));
            } else {
                admitted.add(new Admitted(incoming, verdict));
            }
        }
        return admitted.isEmpty() ? List.of() : insert(admitted, now);
    }

    private List<IncomingLink> insert(List<Admitted> admitted, Instant now) {
        List<Insertion> insertions = admitted.stream()
                .map(each -> each.incoming().insertion(engine.tombstones, each.verdict() == Verdict.NEW))
                .toList();
        List<Inserted> results = engine.store.urls().insert(insertions, now);
        List<IncomingLink> stored = new ArrayList<>();
        List<IncomingLink> taken = new ArrayList<>();
        for (int i = 0; i < admitted.size(); i++) {
            if (results.get(i) == Inserted.STORED) {
                report.admitted(admitted.get(i).verdict());
                stored.add(admitted.get(i).incoming());
            } else {
                taken.add(admitted.get(i).incoming());
            }
        }
        // These codes came twice in the call, or somebody else has just taken them.
        List<Lookup> found = taken.isEmpty() ? List.of() : find(taken, now);
        for (int i = 0; i < taken.size(); i++) {
            meet(taken.get(i), found.get(i).link());
        }
        return stored;
    }

    private List<Lookup> find(List<IncomingLink> links, Instant now) {
        List<Code> codes = links.stream().map(each -> each.link().code()).toList();
        return engine.store.urls().find(codes, now);
    }

    private void meet(IncomingLink incoming, @Nullable CountedLink holder) {
        if (holder != null) {
            meet(incoming, holder.link().target().equals(incoming.link().target()));
        } else {
            refuse(incoming, "was taken until a moment ago. Import the file again.");
        }
    }

    private void meet(IncomingLink incoming, boolean sameTarget) {
        int length = incoming.link().code().value().length();
        String seed = incoming.seed();
        if (sameTarget) {
            report.unchanged();
        } else if (seed != null && length < DerivedCodes.MAX_LENGTH) {
            retry.accept(incoming.at(engine.derived.of(seed, length + 1)));
        } else {
            refuse(incoming, "is taken by a link to another URL, which stays as it is.");
        }
    }

    private void refuse(IncomingLink incoming, String why) {
        report.problem(
                incoming.line(),
                Problem.CODE_TAKEN,
                "The code '" + incoming.link().code() + "' " + why);
    }
}
