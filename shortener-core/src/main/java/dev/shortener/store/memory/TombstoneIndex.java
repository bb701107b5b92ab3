package dev.shortener.store.memory;

import dev.shortener.code.Code;
import dev.shortener.store.Page;
import dev.shortener.store.Tombstone;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tombstones, by code and by the time when they lapse. An expiring link's tombstone is stored with the link, so a
 * tombstone is returned only once its link is gone.
 */
final class TombstoneIndex {
    private final LinkIndex links;
    private final CodeMap<Tombstone> byCode = new CodeMap<>();
    private final NavigableMap<String, Tombstone> inOrder = new TreeMap<>();
    private final NavigableSet<Tombstone> byLapse = new TreeSet<>(Comparator.comparing(Tombstone::until)
            .thenComparing(tombstone -> tombstone.code().key()));

    TombstoneIndex(LinkIndex links) {
        this.links = links;
    }

    Optional<Tombstone> find(Code code, Instant now) {
        return byCode.get(code).filter(tombstone -> isVisible(tombstone, now));
    }

    List<Tombstone> inAnyCase(Code code, Instant now) {
        return byCode.inAnyCase(code)
                .filter(tombstone -> isVisible(tombstone, now))
                .toList();
    }

    /** Replaces the code's tombstone, with nothing where {@code tombstone} is null. */
    void set(Code code, @Nullable Tombstone tombstone) {
        byCode.get(code).ifPresent(old -> {
            byCode.remove(code);
            inOrder.remove(code.key());
            byLapse.remove(old);
        });
        if (tombstone != null) {
            byCode.put(code, tombstone);
            inOrder.put(code.key(), tombstone);
            byLapse.add(tombstone);
        }
    }

    Page<Tombstone, String> page(@Nullable String cursor, int limit, Instant now) {
        List<Tombstone> items = new ArrayList<>();
        Iterator<Tombstone> rest =
                inOrder.tailMap(cursor == null ? "" : cursor, false).values().iterator();
        String last = null;
        for (int seen = 0; seen < limit && rest.hasNext(); seen++) {
            Tombstone tombstone = rest.next();
            last = tombstone.code().key();
            if (isVisible(tombstone, now)) {
                items.add(tombstone);
            }
        }
        return new Page<>(items, rest.hasNext() ? last : null);
    }

    /** Reclaims some lapsed tombstones, and tells whether more are waiting. */
    boolean sweep(int limit, Instant now) {
        lapsed(now).limit(limit).toList().forEach(tombstone -> set(tombstone.code(), null));
        return lapsed(now).findAny().isPresent();
    }

    private Stream<Tombstone> lapsed(Instant now) {
        return byLapse.stream().takeWhile(tombstone -> !tombstone.until().isAfter(now));
    }

    private boolean isVisible(Tombstone tombstone, Instant now) {
        return tombstone.until().isAfter(now)
                && links.find(tombstone.code(), now).isEmpty();
    }
}
