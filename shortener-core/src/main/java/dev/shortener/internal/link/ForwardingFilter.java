package dev.shortener.internal.link;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Tells that no link forwards a path, so that a scanner's paths cost one look-up each instead of five. It is a Bloom filter
 * with one hash, kept in one record. A bit is never cleared, so a set one can be trusted for ever. A clear one is trusted
 * for a moment after it was read, and a link is not stored until that moment has passed since its bit was set.
 */
public final class ForwardingFilter {
    /** With the hash, part of the stored format. With 1,000 forwarding links, 3% of other paths pass the filter. */
    private static final int BITS = 32_749;

    private static final Duration MOMENT = Duration.ofMillis(10);
    private static final String NAME = "first-segments";
    private static final String ATTRIBUTE = "bits";

    /** The bits, which never change, and the {@link System#nanoTime()} until which the clear ones hold. */
    private record Reading(BitSet bits, long trustedUntil) {}

    private final Records records;
    private final Batcher<Integer, Boolean> reader;
    private final Batcher<Integer, Boolean> writer;

    private volatile Reading last = new Reading(new BitSet(), System.nanoTime());

    public ForwardingFilter(Records records, Workers workers) {
        this.records = records;
        this.reader = workers.batcher(
                "read-forwarding", bits -> bits.stream().map(read()::get).toList());
        this.writer = workers.batcher("write-forwarding", this::write);
    }

    /** Must complete before the link is stored. It does so at once unless the link forwards paths. */
    public CompletableFuture<?> add(StoredLink link) {
        return StoredFields.forwardsPath(link)
                ? writer.submit(bitOf(link.code().domain(), link.code().value()))
                : completedFuture(true);
    }

    /** False if no forwarding link's code starts as this path does. */
    CompletableFuture<Boolean> mayForward(@Nullable String domain, String path) {
        int bit = bitOf(domain, path);
        Reading known = last;
        boolean set = known.bits().get(bit);
        return set || System.nanoTime() - known.trustedUntil() < 0 ? completedFuture(set) : reader.submit(bit);
    }

    private BitSet read() {
        long asked = System.nanoTime();
        BitSet stored = records.find(RecordKind.FORWARDING, NAME)
                .map(ForwardingFilter::bitsOf)
                .orElseGet(BitSet::new);
        last = new Reading(stored, asked + MOMENT.toNanos());
        return stored;
    }

    private List<Boolean> write(List<Integer> bits) {
        if (!bits.stream().allMatch(read()::get)) {
            records.upsert(recordOf(new BitSet(), bits), stored -> recordOf(bitsOf(stored), bits));
        }
        // Also if the bits were set already: another instance may have set them just now.
        long end = System.nanoTime() + MOMENT.toNanos();
        while (System.nanoTime() - end < 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
        return Collections.nCopies(bits.size(), true);
    }

    private static BitSet bitsOf(StoredRecord record) {
        return BitSet.valueOf(
                Base64.getDecoder().decode(requireNonNull(record.attributes().get(ATTRIBUTE))));
    }

    private static StoredRecord recordOf(BitSet set, List<Integer> more) {
        more.forEach(set::set);
        return RecordKind.FORWARDING.record(
                NAME, Map.of(ATTRIBUTE, Base64.getEncoder().encodeToString(set.toByteArray())), null);
    }

    /** The same for all spellings of a first segment that could find one code. Longer text than a code's finds none. */
    private static int bitOf(@Nullable String domain, String path) {
        int slash = path.indexOf('/');
        String first = path.substring(0, Math.min(slash < 0 ? path.length() : slash, 2 * Code.MAX_LENGTH));
        String plain = Text.foldAscii(Normalizer.normalize(first, Normalizer.Form.NFD));
        return Math.floorMod((domain == null ? plain : domain + "/" + plain).hashCode(), BITS);
    }
}
