package dev.shortener.sql.internal;

import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.ToIntFunction;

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
     * Counts the offered hashes that are new.
     *
     * @param table stores some hashes for this scope, and tells how many it lacked
     */
    void settle(ToIntFunction<Set<Long>> table) {
        if (uniques > FEW) {
            uniques += table.applyAsInt(offered);
            return;
        }
        Set<Long> hashes = new LinkedHashSet<>();
        for (ByteBuffer known = ByteBuffer.wrap(few); known.hasRemaining(); ) {
            hashes.add(known.getLong());
        }
        hashes.addAll(offered);
        if (hashes.size() > FEW) {
            uniques = table.applyAsInt(hashes);
            few = new byte[0];
            return;
        }
        uniques = hashes.size();
        ByteBuffer all = ByteBuffer.allocate(hashes.size() * Long.BYTES);
        hashes.forEach(all::putLong);
        few = all.array();
    }
}
