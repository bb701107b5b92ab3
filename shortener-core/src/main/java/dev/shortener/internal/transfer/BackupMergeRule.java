package dev.shortener.internal.transfer;

import dev.shortener.internal.Tokens;
import dev.shortener.store.Tombstone;
import dev.shortener.transfer.BackupEntry;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rule for restoring a backup into a store in use. A link is recognised by its code and the time of its creation.
 */
final class BackupMergeRule implements ImportRule {

    private final ImportLog log;
    private final Clock clock;
    private final boolean own;
    private final String source;
    private final Instant begun;
    private Instant oldest = Instant.MAX;
    private Instant newest = Instant.MIN;

    /** @param own whether the backup is of this store, or of the one that it was restored from */
    BackupMergeRule(ImportLog log, BackupEntry.Header backup, boolean own, Clock clock) {
        this.log = log;
        this.clock = clock;
        this.own = own;
        this.source = Tokens.hash(backup.secret());
        this.begun = clock.instant();
    }

    @Override
    public Verdict judge(IncomingLink incoming, @Nullable Tombstone gone) {
        Instant created = incoming.link().created();
        Instant since = own ? created : log.firstOf(run -> run.source().equals(source) && run.spans(created));
        boolean had = (own && gone != null) || log.hasHad(since, gone, created, clock.instant());
        return had ? Verdict.RETURNING : Verdict.NEW;
    }

    @Override
    public void endBatch(List<IncomingLink> stored) {
        for (IncomingLink incoming : stored) {
            Instant created = incoming.link().created();
            oldest = created.isBefore(oldest) ? created : oldest;
            newest = created.isAfter(newest) ? created : newest;
        }
        log.add(new ImportLog.Run(source, begun, oldest, newest));
    }
}
