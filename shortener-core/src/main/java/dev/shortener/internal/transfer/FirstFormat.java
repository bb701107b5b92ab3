package dev.shortener.internal.transfer;

import dev.shortener.internal.LinkSize;
import dev.shortener.internal.access.KeyFormat;
import dev.shortener.internal.link.LinkHistory;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.StoredLink;
import dev.shortener.transfer.BackupEntry;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;

/** Knows which of a backup's entries release 1.0.0 can read, and so a store or a backup in format 1 can hold. */
public final class FirstFormat {
    /** This many entries, and the characters below, bound how long a backup waits to learn its format before its first byte. */
    static final int MAX_EXAMINED = 20_000;

    private static final int MAX_EXAMINED_CHARS = 2_000_000;

    private FirstFormat() {}

    /** See {@link BackupEntry#inFirstFormat()}. */
    public static Optional<BackupEntry> of(BackupEntry entry) {
        if (obstacleIn(entry).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(entry instanceof BackupEntry.LinkEntry link ? withoutTraces(link) : entry);
    }

    /** Whether format 1 holds all of these entries. False too if they are too many or too long to examine. */
    static boolean holdsAll(Iterator<BackupEntry> entries) {
        long chars = 0;
        for (int seen = 0; entries.hasNext(); seen++) {
            BackupEntry entry = entries.next();
            chars += entry instanceof BackupEntry.LinkEntry link ? charsOf(link) : 0;
            if (seen == MAX_EXAMINED
                    || chars > MAX_EXAMINED_CHARS
                    || lacks(entry).isPresent()) {
                return false;
            }
        }
        return true;
    }

    /** Names what format 1 cannot hold of this entry, for a message; empty if it holds all. */
    static Optional<String> lacks(BackupEntry entry) {
        return obstacleIn(entry)
                .or(() -> entry instanceof BackupEntry.LinkEntry link
                                && !withoutTraces(link).equals(link)
                        ? Optional.of("links whose history or statistics show options that are new since release 1.0.0")
                        : Optional.empty());
    }

    private static Optional<String> obstacleIn(BackupEntry entry) {
        if (entry instanceof BackupEntry.LinkEntry link) {
            return link.link().code().domain() != null
                    ? Optional.of("links on other domains")
                    : StoredFields.firstNeedingFormat2(link.link()).map(field -> "links with " + field);
        }
        if (entry instanceof BackupEntry.TombstoneEntry gone
                && gone.tombstone().code().domain() != null) {
            return Optional.of("tombstones on other domains");
        }
        if (entry instanceof BackupEntry.KeyEntry key && KeyFormat.needsFormat2(key.key())) {
            return Optional.of(KeyFormat.NEWER_KEYS);
        }
        if (entry instanceof BackupEntry.DomainTotals) {
            return Optional.of("the totals of other domains");
        }
        if (entry instanceof BackupEntry.DetailEntry) {
            return Optional.of("the detail of reports");
        }
        return entry instanceof BackupEntry.RecordEntry ? Optional.of("records") : Optional.empty();
    }

    /** Drops what newer fields leave behind once they are cleared: their history, and the visits by variant. */
    private static BackupEntry.LinkEntry withoutTraces(BackupEntry.LinkEntry entry) {
        StoredLink link = entry.link();
        Counts counts = entry.counts();
        Map<String, String> attributes = LinkHistory.inFormat1(link);
        if (attributes.equals(link.attributes())
                && counts.rows().keySet().stream().noneMatch(FirstFormat::isVariant)) {
            return entry;
        }
        Map<Row, Long> rows = new HashMap<>(counts.rows());
        rows.keySet().removeIf(FirstFormat::isVariant);
        return new BackupEntry.LinkEntry(
                new StoredLink(
                        link.code(),
                        link.target(),
                        link.version(),
                        link.tokenHash(),
                        link.creator(),
                        link.created(),
                        link.expire(),
                        link.kept(),
                        link.custom(),
                        link.maxVisits(),
                        attributes),
                new Counts(counts.visitors(), counts.uniqueVisitors(), rows));
    }

    /** The characters in a link and in the names of its statistics. */
    private static long charsOf(BackupEntry.LinkEntry entry) {
        return LinkSize.chars(entry.link())
                + entry.counts().rows().keySet().stream()
                        .mapToLong(row -> row.name().length())
                        .sum();
    }

    private static boolean isVariant(Row row) {
        return row.dimension() == Dimension.VARIANT;
    }
}
