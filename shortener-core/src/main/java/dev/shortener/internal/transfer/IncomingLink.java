package dev.shortener.internal.transfer;

import dev.shortener.code.Code;
import dev.shortener.internal.LinkSize;
import dev.shortener.internal.link.LinkIdentity;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.link.TombstonePolicy;
import dev.shortener.store.Counts;
import dev.shortener.store.Insertion;
import dev.shortener.store.StoredLink;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A link that is being imported.
 *
 * @param line where it began in its file
 * @param campaigns the tags that its counts go to
 * @param seed what its code was derived from; null where the code is given
 */
record IncomingLink(
        long line,
        StoredLink link,
        List<String> campaigns,
        Counts counts,
        @Nullable String seed) {
    private static final Set<Insertion.Option> ALONE =
            Set.of(Insertion.Option.BESIDE_TWINS, Insertion.Option.OVER_TOMBSTONES);
    private static final Set<Insertion.Option> WITH_TOTALS =
            Set.of(Insertion.Option.BESIDE_TWINS, Insertion.Option.OVER_TOMBSTONES, Insertion.Option.IN_TOTALS);

    /** About as much work for a store, and as much heap, as one row of statistics. */
    private static final int CHARS_PER_ROW = 100;

    Insertion insertion(TombstonePolicy tombstones, boolean inTotals) {
        return new Insertion(link, tombstones.onExpiry(link), counts, campaigns, inTotals ? WITH_TOTALS : ALONE);
    }

    /** Under another code on its own domain. */
    IncomingLink at(Code other) {
        Code code = other.on(link.code().domain());
        LinkIdentity origin = new LinkIdentity(code, link.custom(), link.tokenHash(), link.creator(), link.created());
        return new IncomingLink(line, StoredFields.of(link).toLink(origin, link.attributes()), campaigns, counts, seed);
    }

    /** What it costs to hold and to store, in rows of statistics. */
    int weight() {
        return (1 + counts.rows().size()) * (1 + campaigns.size()) + LinkSize.chars(link) / CHARS_PER_ROW;
    }
}
