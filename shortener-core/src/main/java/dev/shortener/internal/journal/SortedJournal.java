package dev.shortener.internal.journal;

import dev.shortener.code.Code;
import dev.shortener.internal.DomainTags;
import dev.shortener.internal.Limits;
import dev.shortener.internal.detail.ByteReader;
import dev.shortener.stats.Combination;
import dev.shortener.store.Scope;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a journal, in the order in which it is folded. An entry is an item once for its link, once for the service
 * and once for each tag, and the items of one scope are next to each other. A fold's mark is the number of items done.
 * So the order is part of the stored format: it must follow from the bytes alone, alike in every release.
 *
 * <p>Entries stay as bytes until their step, since a fold can have half a million.
 */
final class SortedJournal {

    /** The {@link ScopeSum#cost()} of a usual addition. */
    private static final int ADDITION_COST = 31;

    /** Bounds the work of summing one step, where most items add to what is there. */
    private static final int STEP_ITEMS = 50_000;

    // An item is 30 bits of its scope's hash, 27 bits of its entry's position, and 6 bits for its role.
    private static final int ROLE_BITS = 6;
    private static final int HASH_SHIFT = 33;
    private static final int LINK = 0;
    private static final int SERVICE = 1;
    private static final int FIRST_TAG = 2;

    /** The sums of one step, and the mark after it. */
    record Slice(Collection<ScopeSum> sums, int done) {}

    private final byte[] bytes;
    private final long[] items;

    SortedJournal(byte[] bytes) {
        LongStream.Builder found = LongStream.builder();
        for (ByteReader in = new ByteReader(bytes); in.hasMore(); ) {
            long position = (long) in.position() << ROLE_BITS;
            LinkVisits.Head head = LinkVisits.Head.read(in);
            for (int role = 0; role < FIRST_TAG + head.tags().size(); role++) {
                found.add(hashOf(scopeOf(head, role)) << HASH_SHIFT | position | role);
            }
            in.moveTo(head.end());
        }
        this.bytes = bytes;
        this.items = found.build().toArray();
        Arrays.sort(items);
    }

    int size() {
        return items.length;
    }

    /** Sums the items for one step of about this many additions, after the first {@code done}. */
    Slice next(int done, int additions) {
        Sums sums = new Sums();
        int end = done;
        while (end < Math.min(size(), done + STEP_ITEMS)
                && sums.cost < additions * ADDITION_COST
                && sums.byOwner.size() < Limits.STORE_CALL) {
            sums.add(items[end++]);
        }
        return new Slice(sums.byOwner.values(), end);
    }

    /** Sums one scope's items, apart from the first {@code done} of all. */
    List<ScopeSum> sumsOf(Scope scope, int done) {
        Sums sums = new Sums();
        long hash = hashOf(scope);
        int found = Arrays.binarySearch(items, hash << HASH_SHIFT);
        int first = found < 0 ? -found - 1 : found;
        for (int i = Math.max(done, first); i < size() && items[i] >>> HASH_SHIFT == hash; i++) {
            sums.add(items[i]);
        }
        return sums.byOwner.values().stream()
                .filter(sum -> sum.owner().scope().equals(scope))
                .toList();
    }

    /** Passes on each link's visits by people, summed by combination. */
    void feedLinks(VisitFeed.Taker taker) {
        ByteReader in = new ByteReader(bytes);
        Map<Combination, Long> sums = new LinkedHashMap<>();
        String key = "";
        for (long item : items) {
            if (roleOf(item) == LINK) {
                in.moveTo(positionOf(item));
                LinkVisits.Head head = LinkVisits.Head.read(in);
                if (!head.key().equals(key)) {
                    feed(key, sums, taker);
                    key = head.key();
                }
                LinkVisits.Rest.read(in)
                        .readVisits(in, head, (kind, count) -> sums.merge(kind.who(), count, Long::sum), address -> {});
            }
        }
        feed(key, sums, taker);
    }

    private static void feed(String key, Map<Combination, Long> sums, VisitFeed.Taker taker) {
        sums.keySet().removeIf(Combination::bot);
        if (!sums.isEmpty()) {
            Code code = Code.ofKey(key);
            sums.forEach((who, count) -> taker.take(code, who, count));
            sums.clear();
        }
    }

    private static int roleOf(long item) {
        return (int) (item & ((1 << ROLE_BITS) - 1));
    }

    private static int positionOf(long item) {
        return (int) ((item & ((1L << HASH_SHIFT) - 1)) >>> ROLE_BITS);
    }

    private static Scope scopeOf(LinkVisits.Head head, int role) {
        return switch (role) {
            case LINK -> new Scope(Scope.Kind.LINK, head.key());
            case SERVICE -> Scope.SERVICE;
            default -> Scope.tag(head.tags().get(role - FIRST_TAG));
        };
    }

    /**
     * Java specifies a string's hash code. The top two bits put the service and the tags first, then the domains, and
     * then the links, so that no part runs ahead of its whole.
     */
    private static long hashOf(Scope scope) {
        long group = scope.kind() == Scope.Kind.LINK ? 2 : DomainTags.isOne(scope.name()) ? 1 : 0;
        return (group << 28) | (scope.name().hashCode() & ((1 << 28) - 1));
    }

    /** Some items' sums. Two scopes can have one hash, and their items are then mixed. */
    private final class Sums {

        private final ByteReader in = new ByteReader(bytes);
        private final Map<ScopeSum.Owner, ScopeSum> byOwner = new LinkedHashMap<>();
        private @Nullable ScopeSum last;
        private int cost;

        void add(long item) {
            int role = roleOf(item);
            in.moveTo(positionOf(item));
            LinkVisits.Head head = LinkVisits.Head.read(in);
            LinkVisits.Rest rest = LinkVisits.Rest.read(in);
            ScopeSum sum = sumOf(scopeOf(head, role), role == LINK ? rest.created() : null);
            cost -= sum.cost();
            sum.add(head, rest, in);
            cost += sum.cost();
        }

        private ScopeSum sumOf(Scope scope, @Nullable Instant created) {
            if (last == null || !last.owner().is(scope, created)) {
                last = byOwner.computeIfAbsent(new ScopeSum.Owner(scope, created), owner -> {
                    ScopeSum fresh = new ScopeSum(owner);
                    cost += fresh.cost();
                    return fresh;
                });
            }
            return last;
        }
    }
}
