package dev.shortener.internal.journal;

import dev.shortener.internal.detail.ByteReader;
import dev.shortener.store.Scope;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * A part of a journal, in the order in which it is folded. An entry is an item once for its link, once for the service
 * and once for each tag, and the items of one scope are next to each other. A fold's mark is the number of items done.
 * So the order is part of the stored format: it must follow from the bytes alone, alike in every release.
 *
 * <p>Entries stay as bytes until their step, since a fold can have half a million.
 */
final class SortedJournal {

    /** Visits wait behind a step, so it is given about this many microseconds of the store's time. */
    private static final int STEP_COST = 1500;

    /** Bounds the work of summing one step, where most items add to what is there. */
    private static final int STEP_ITEMS = 20_000;

    // An item is 30 bits of its scope's hash, 27 bits of its entry's position, and 6 bits for its role.
    private static final int ROLE_BITS = 6;
    private static final int HASH_SHIFT = 33;
    private static final int LINK = 0;
    private static final int SERVICE = 1;
    private static final int FIRST_TAG = 2;

    /** @param done the mark afterwards */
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

    /** Sums the items for one step, after the first {@code done}. */
    Slice next(int done) {
        Map<ScopeSum.Owner, ScopeSum> sums = new LinkedHashMap<>();
        int end = done;
        for (int cost = 0; end < Math.min(size(), done + STEP_ITEMS) && cost < STEP_COST; end++) {
            cost += add(items[end], sums);
        }
        return new Slice(sums.values(), end);
    }

    /** Sums one scope's items, apart from the first {@code done} of all. */
    List<ScopeSum> sumsOf(Scope scope, int done) {
        Map<ScopeSum.Owner, ScopeSum> sums = new LinkedHashMap<>();
        long hash = hashOf(scope);
        int found = Arrays.binarySearch(items, hash << HASH_SHIFT);
        int first = found < 0 ? -found - 1 : found;
        for (int i = Math.max(done, first); i < size() && items[i] >>> HASH_SHIFT == hash; i++) {
            add(items[i], sums);
        }
        return sums.values().stream()
                .filter(sum -> sum.owner().scope().equals(scope))
                .toList();
    }

    /** Returns the cost that it added. */
    private int add(long item, Map<ScopeSum.Owner, ScopeSum> sums) {
        int role = (int) (item & ((1 << ROLE_BITS) - 1));
        ByteReader in = new ByteReader(bytes);
        in.moveTo((int) ((item & ((1L << HASH_SHIFT) - 1)) >>> ROLE_BITS));
        LinkVisits.Head head = LinkVisits.Head.read(in);
        LinkVisits.Rest rest = LinkVisits.Rest.read(in);
        ScopeSum.Owner owner = new ScopeSum.Owner(scopeOf(head, role), role == LINK ? rest.created() : null);
        ScopeSum sum = sums.get(owner);
        int before = sum == null ? 0 : sum.cost();
        if (sum == null) {
            sum = new ScopeSum(owner);
            sums.put(owner, sum);
        }
        sum.add(head, rest, in);
        return sum.cost() - before;
    }

    private static Scope scopeOf(LinkVisits.Head head, int role) {
        return switch (role) {
            case LINK -> new Scope(Scope.Kind.LINK, head.key());
            case SERVICE -> Scope.SERVICE;
            default -> Scope.tag(head.tags().get(role - FIRST_TAG));
        };
    }

    /** Java specifies a string's hash code. The top bit puts links last, so that they never run ahead of the totals. */
    private static long hashOf(Scope scope) {
        return (scope.kind() == Scope.Kind.LINK ? 1 << 29 : 0) | (scope.name().hashCode() & ((1 << 29) - 1));
    }
}
