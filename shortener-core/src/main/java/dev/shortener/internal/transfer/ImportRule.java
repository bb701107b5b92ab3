package dev.shortener.internal.transfer;

import dev.shortener.store.Tombstone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides how a link comes in whose code is free. The totals and the tags must end up with its counts once. */
interface ImportRule {

    /** What becomes of such a link. */
    enum Verdict {
        /** It is stored, and its counts are added to the totals and its tags. */
        NEW,
        /** It is stored. It was here before, so the totals and the tags have its counts already. */
        RETURNING,
        /** It is stored. The totals and the tags get its counts with the backup's own. */
        IN_BACKUP_TOTALS,
        /** It stays out: this very backup was restored before, so the link has presumably been removed on purpose. */
        GONE_SINCE
    }

    /** Comes before the verdicts on a batch's links. */
    default void beginBatch(List<IncomingLink> batch) {}

    /** Decides on one link, given what an earlier one has left under the same code. */
    Verdict judge(IncomingLink incoming, @Nullable Tombstone gone);

    /** Hears which of the batch's links were stored, if any were. */
    default void endBatch(List<IncomingLink> stored) {}
}
