package dev.shortener.internal.transfer;

import dev.shortener.internal.Secret;
import dev.shortener.store.StoredLink;
import java.util.Optional;

/**
 * The links that a dry run would have stored, so that it notices a code that comes twice. It keeps hashes in an open
 * table of at most 24 MB.
 */
final class DryRunCodes {
    private static final int MAX_LINKS = 1_500_000;

    private final Secret secret;
    private final ReportBuilder report;
    private long[] codes = new long[1024];
    private int[] targets = new int[codes.length];
    private int size;

    DryRunCodes(Secret secret, ReportBuilder report) {
        this.secret = secret;
        this.report = report;
    }

    /** Empty if the link's code was free; else whether the link that has it has the same target. */
    Optional<Boolean> claim(StoredLink link) {
        long code = secret.signToLong("dry run", link.code().key()) | Long.MIN_VALUE; // Zero marks a free slot.
        int target = (int) secret.signToLong("dry run", link.target().value());
        int slot = slotOf(code);
        if (codes[slot] == code) {
            return Optional.of(targets[slot] == target);
        }
        if (size == MAX_LINKS) {
            report.note("A dry run remembers 1,500,000 codes. A later one that comes twice is counted twice.");
            return Optional.empty();
        }
        codes[slot] = code;
        targets[slot] = target;
        if (++size > codes.length / 4 * 3) {
            grow();
        }
        return Optional.empty();
    }

    private int slotOf(long code) {
        int mask = codes.length - 1;
        int slot = (int) code & mask;
        while (codes[slot] != 0 && codes[slot] != code) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldCodes = codes;
        int[] oldTargets = targets;
        codes = new long[oldCodes.length * 2];
        targets = new int[codes.length];
        for (int i = 0; i < oldCodes.length; i++) {
            if (oldCodes[i] != 0) {
                int slot = slotOf(oldCodes[i]);
                codes[slot] = oldCodes[i];
                targets[slot] = oldTargets[i];
            }
        }
    }
}
