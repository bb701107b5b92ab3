package dev.shortener.internal.transfer;

import dev.shortener.code.Code;
import dev.shortener.internal.access.Takedowns;
import dev.shortener.store.Tombstone;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets another rule decide, and reports the links that come back although an admin took them down. They are not kept out,
 * because only an admin can restore, and a restore is also how a mistaken delete is undone.
 */
final class TakedownNotice implements ImportRule {
    private final ImportRule rule;
    private final Takedowns takedowns;
    private final ReportBuilder report;
    private Set<Code> takenDown = Set.of();

    TakedownNotice(ImportRule rule, Takedowns takedowns, ReportBuilder report) {
        this.rule = rule;
        this.takedowns = takedowns;
        this.report = report;
    }

    @Override
    public void beginBatch(List<IncomingLink> batch) {
        takenDown = takedowns.among(batch.stream().map(IncomingLink::link).toList());
        rule.beginBatch(batch);
    }

    @Override
    public Verdict judge(IncomingLink incoming, @Nullable Tombstone gone) {
        Verdict verdict = rule.judge(incoming, gone);
        if (verdict != Verdict.GONE_SINCE && takenDown.contains(incoming.link().code())) {
            report.backAfterTakedown(incoming.link().code());
        }
        return verdict;
    }

    @Override
    public void endBatch(List<IncomingLink> stored) {
        rule.endBatch(stored);
    }
}
