package dev.shortener.sql.internal;

import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The exact number of a scope's distinct address hashes. A few are kept in its own row, and more in {@link AddressTable}. */
final class AddressCount {

    /** Most links have few visitors, and keeping those in the row saves writing a second page for them. */
    static final int FEW = 32;

    private final Set<Long> offered = new LinkedHashSet<>();
    private long uniques;
    private byte[] few;

    AddressCount(long uniques, byte[] few) {
        this.uniques = uniques;
        this.few = few;
    }

    long uniques() {
        return uniques;
    }

    byte[] few() {
        return few;
    }

    /** They count once they are {@link #settle settled}. */
    void offer(Set<Long> hashes) {
        offered.addAll(hashes);
    }

    /**
     * Counts the offered hashes that are new, and returns those to add to the table.
     *
     * @param inTable tells which of some hashes the table has for this scope
     */
    Set<Long> settle(Function<Set<Long>, List<Long>> inTable) {
        Set<Long> hashes = new LinkedHashSet<>();
        if (uniques > FEW) {
            hashes.addAll(offered);
            inTable.apply(offered).forEach(hashes::remove);
            uniques += hashes.size();
            return hashes;
        }
        for (ByteBuffer known = ByteBuffer.wrap(few); known.hasRemaining(); ) {
            hashes.add(known.getLong());
        }
        hashes.addAll(offered);
        uniques = hashes.size();
        if (uniques > FEW) {
            few = new byte[0];
            return hashes;
        }
        ByteBuffer all = ByteBuffer.allocate(hashes.size() * Long.BYTES);
        hashes.forEach(all::putLong);
        few = all.array();
        return Set.of();
    }
}
