package dev.shortener.internal.routing;

import dev.shortener.code.Code;
import dev.shortener.link.Variant;
import dev.shortener.visit.Visit;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Gives each address a variant, and the same one on every instance and in every release: the hash of the link's key and
 * the address is a point on a line that the weights divide. So a change of weights moves only the addresses near the
 * borders, and two links divide the same visitors independently. Immutable.
 */
public final class WeightedSplit {
    private static final long FNV_START = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private final long seed;

    /** Each variant's weight with those before it. */
    private final long[] ends;

    public WeightedSplit(Code code, List<Variant> variants) {
        this.seed = hash(FNV_START, code.key() + "\n");
        this.ends = variants.stream().mapToLong(Variant::weight).toArray();
        Arrays.parallelPrefix(ends, Long::sum);
    }

    /** The index of the visit's variant. A visit with no address gets one at random. */
    public int indexFor(Visit visit) {
        long bits = visit.visitor()
                .address()
                .or(() -> visit.address().map(InetAddress::getHostAddress))
                .map(address -> mix(hash(seed, address)))
                .orElseGet(() -> ThreadLocalRandom.current().nextLong());
        long point = ((bits >>> Integer.SIZE) * ends[ends.length - 1]) >>> Integer.SIZE;
        int index = 0;
        while (point >= ends[index]) {
            index++;
        }
        return index;
    }

    private static long hash(long start, String text) {
        long hash = start;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return hash;
    }

    /** SplitMix64's last step. FNV alone gives neighbouring addresses nearly the same high bits. */
    private static long mix(long hash) {
        long bits = (hash ^ (hash >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
