package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.link.ForwardingFilter;
import dev.shortener.internal.transfer.ImportRule.Verdict;
import dev.shortener.internal.work.Futures;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Insertion;
import dev.shortener.store.Lookup;
import dev.shortener.store.UrlRepository;
import dev.shortener.store.UrlRepository.Inserted;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Inserts imported links whose codes are free, and reports or moves those whose codes are taken. */
final class ImportPlacer {

    private record Admitted(IncomingLink incoming, Verdict verdict) {}

    private final UrlRepository urls;
    private final ForwardingFilter filter;
    private final DerivedCodes derived;
    private final CoreSettings settings;
    private final ImportRule rule;
    private final ReportBuilder report;
    private final @Nullable DryRunCodes dryRunCodes;
    private final List<IncomingLink> moved = new ArrayList<>();

    /** Stores nothing if {@code dryRunCodes} is given. */
    ImportPlacer(
            UrlRepository urls,
            ForwardingFilter filter,
            DerivedCodes derived,
            CoreSettings settings,
            ImportRule rule,
            ReportBuilder report,
            @Nullable DryRunCodes dryRunCodes) {
        this.urls = urls;
        this.filter = filter;
        this.derived = derived;
        this.settings = settings;
        this.rule = rule;
        this.report = report;
        this.dryRunCodes = dryRunCodes;
    }

    /** Hands over the links whose derived code was taken, each under a longer code that is yet to be placed. */
    List<IncomingLink> takeMoved() {
        List<IncomingLink> taken = List.copyOf(moved);
        moved.clear();
        return taken;
    }

    /** Places links of one partition, no more than one store call takes, and returns those that were stored. */
    List<IncomingLink> place(List<IncomingLink> call) {
        Instant now = settings.clock().instant();
        List<Lookup> found = find(call, now);
        List<Admitted> admitted = new ArrayList<>();
        for (int i = 0; i < call.size(); i++) {
            IncomingLink incoming = call.get(i);
            CountedLink holder = found.get(i).link();
            if (holder != null) {
                onCodeTaken(incoming, holder);
                continue;
            }
            Verdict verdict = rule.judge(
                    incoming, found.get(i).tombstoneOf(incoming.link().code()).orElse(null));
            if (verdict == Verdict.GONE_SINCE) {
                report.admitted(verdict);
            } else if (dryRunCodes != null) {
                dryRunCodes
                        .claim(incoming.link())
                        .ifPresentOrElse(same -> onCodeTaken(incoming, same), () -> report.admitted(verdict));
            } else {
                admitted.add(new Admitted(incoming, verdict));
            }
        }
        return admitted.isEmpty() ? List.of() : insert(admitted, now);
    }

    private List<IncomingLink> insert(List<Admitted> admitted, Instant now) {
        List<Insertion> insertions = admitted.stream()
                .map(each -> each.incoming().insertion(settings.tombstones(), each.verdict() == Verdict.NEW))
                .toList();
        insertions.stream().map(each -> filter.add(each.link())).toList().forEach(Futures::await);
        List<Inserted> results = urls.insert(insertions, now);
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
            onCodeTaken(taken.get(i), found.get(i).link());
        }
        return stored;
    }

    private List<Lookup> find(List<IncomingLink> links, Instant now) {
        List<Code> codes = links.stream().map(each -> each.link().code()).toList();
        return urls.find(codes, now);
    }

    private void onCodeTaken(IncomingLink incoming, @Nullable CountedLink holder) {
        if (holder != null) {
            onCodeTaken(incoming, holder.link().target().equals(incoming.link().target()));
        } else {
            refuse(incoming, "was taken until a moment ago. Import the file again.");
        }
    }

    private void onCodeTaken(IncomingLink incoming, boolean sameTarget) {
        int length = incoming.link().code().value().length();
        String seed = incoming.seed();
        if (sameTarget) {
            report.unchanged();
        } else if (seed != null && length < DerivedCodes.MAX_LENGTH) {
            moved.add(incoming.at(derived.of(seed, length + 1)));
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
