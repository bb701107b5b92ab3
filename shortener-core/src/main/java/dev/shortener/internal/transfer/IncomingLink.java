package dev.shortener.internal.transfer;

import dev.shortener.code.Code;
import dev.shortener.internal.LinkSize;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.LinkIdentity;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.link.TombstonePolicy;
import dev.shortener.store.Counts;
import dev.shortener.store.Insertion;
import dev.shortener.store.StoredLink;
import dev.shortener.transfer.ImportRow;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A link that is being imported.
 *
 * @param line where it began in its file
 * @param campaigns the tags that its counts go to
 * @param row the row that it is made of; null for a backup's link
 * @param seedHash tells rows without a code apart, as {@link CodelessRows#seedOf} does; empty where the code is given
 *
 */
record IncomingLink(
        long line,
        StoredLink link,
        List<String> campaigns,
        Counts counts,
        @Nullable ImportRow row,
        CodeKind kind,
        String seedHash) {
    /** Where a link's code is from. {@link CodelessRows} says how a row without one goes through the last three. */
    enum CodeKind {
        GIVEN,
        /** Derived from all its fields, and only looked at. */
        SOUGHT,
        /** Derived from its target. */
        OF_TARGET,
        /** Derived from all its fields. */
        OF_FIELDS
    }

    /** About as much work for a store, and as much heap, as one row of statistics. */
    private static final int CHARS_PER_ROW = 100;

    /** A backup's link. */
    IncomingLink(long line, StoredLink link, List<String> campaigns, Counts counts) {
        this(line, link, campaigns, counts, null, CodeKind.GIVEN, "");
    }

    StoredFields fields() {
        return StoredFields.of(link);
    }

    /** Whether it lacks the password that it had, and so must not be stored. */
    boolean lacksPassword() {
        return row != null && row.source().hadPassword() && FieldRules.passwordIn(row.options()) == null;
    }

    /** The code to name its row by in a problem; null if the row has none. */
    @Nullable
    Code givenCode() {
        return kind == CodeKind.GIVEN ? link.code() : null;
    }

    boolean hasTargetOf(StoredLink other) {
        return link.target().equals(other.target());
    }

    Insertion insertion(TombstonePolicy tombstones, boolean overTombstones, boolean inTotals) {
        Set<Insertion.Option> options = EnumSet.of(Insertion.Option.BESIDE_TWINS);
        if (overTombstones) {
            options.add(Insertion.Option.OVER_TOMBSTONES);
        }
        if (inTotals) {
            options.add(Insertion.Option.IN_TOTALS);
        }
        return new Insertion(link, tombstones.onExpiry(link), counts, campaigns, options);
    }

    /** Under another code on its own domain. */
    IncomingLink at(Code other, CodeKind otherKind) {
        Code code = other.on(link.code().domain());
        LinkIdentity origin = new LinkIdentity(code, link.custom(), link.tokenHash(), link.creator(), link.created());
        return new IncomingLink(
                line, fields().toLink(origin, link.attributes()), campaigns, counts, row, otherKind, seedHash);
    }

    /** What it costs to hold and to store, in rows of statistics. */
    int weight() {
        return (1 + counts.rows().size()) * (1 + campaigns.size()) + LinkSize.chars(link) / CHARS_PER_ROW;
    }
}
