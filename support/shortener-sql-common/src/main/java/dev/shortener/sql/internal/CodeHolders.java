package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.store.Lookup;
import dev.shortener.store.Tombstone;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The links and tombstones that hold some codes in any letter case, read once for a batch. An expiring link's tombstone
 * is stored with the link, so a tombstone counts only from when its link is gone until it lapses.
 */
final class CodeHolders {

    private final Map<String, Map<Code, LinkHead>> links = new HashMap<>();
    private final Map<String, Map<Code, Tombstone>> tombstones = new HashMap<>();
    private final Instant now;

    /** From the codes' rows in {@code links}. It reads the tombstones of those that have no link. */
    CodeHolders(Sql sql, Collection<Code> codes, List<LinkHead> rows, Instant now) {
        this.now = now;
        rows.forEach(row -> spellings(links, row.code()).put(row.code(), row));
        TombstoneTable.inAnyCase(
                        sql, codes.stream().filter(code -> link(code).isEmpty()).toList())
                .forEach(each -> spellings(tombstones, each.code()).put(each.code(), each));
    }

    static CodeHolders read(Sql sql, Collection<Code> codes, Instant now) {
        return new CodeHolders(sql, codes, LinkTable.inAnyCase(sql, codes), now);
    }

    /** The row with exactly this code, even if its expiry has removed the link. */
    Optional<LinkHead> row(Code code) {
        return Optional.ofNullable(spellings(links, code).get(code));
    }

    Optional<LinkHead> link(Code code) {
        return row(code).filter(row -> row.existsAt(now));
    }

    /** Whether a code that has no link has a row in {@code tombstones}, even a lapsed one. */
    boolean hasTombstoneRow(Code code) {
        return spellings(tombstones, code).containsKey(code);
    }

    /** What is under a code that has no link. */
    Lookup around(Code code) {
        return new Lookup(
                null,
                spellings(links, code).values().stream()
                        .filter(row -> row.custom() && row.existsAt(now))
                        .map(LinkHead::code)
                        .toList(),
                spellings(tombstones, code).values().stream()
                        .filter(each ->
                                each.until().isAfter(now) && link(each.code()).isEmpty())
                        .toList());
    }

    /** Notes what the batch will write, for its later items. */
    void put(LinkHead link, @Nullable Tombstone tombstone) {
        spellings(links, link.code()).put(link.code(), link);
        spellings(tombstones, link.code()).compute(link.code(), (same, old) -> tombstone);
    }

    private static <T> Map<Code, T> spellings(Map<String, Map<Code, T>> byFolded, Code code) {
        return byFolded.computeIfAbsent(code.folded(), absent -> new LinkedHashMap<>());
    }
}
