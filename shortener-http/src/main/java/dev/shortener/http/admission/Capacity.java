package dev.shortener.http.admission;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/**
 * How much all clients together may make the service hold.
 *
 * @param memory bytes of requests and of unread replies
 * @param disk bytes of large bodies, in temporary files
 * @param routeThreads how many requests may wait for the store at once, each with a page of links in memory
 * @param batchThreads how many batches too large for {@link Body#IN_MEMORY} may be worked on at once
 */
public record Capacity(int connections, long memory, long disk, int routeThreads, int batchThreads) {
    private static final long MIB = 1 << 20;

    /** The file descriptors reserved for the store's connections and files, and for temporary files. */
    private static final int OWN_FILES = 512;

    /** The heap to budget for each connection, in bytes: five times what an idle connection takes. */
    private static final int HEAP_PER_CONNECTION = 20_000;

    /**
     * Derives the capacity from this process's maximum heap and limit on open files, with at most
     * {@code maxConnections} connections.
     */
    public static Capacity ofThisProcess(int maxConnections) {
        long files = ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                ? unix.getMaxFileDescriptorCount()
                : Integer.MAX_VALUE;
        return of(maxConnections, Runtime.getRuntime().maxMemory(), files);
    }

    static Capacity of(int maxConnections, long heap, long files) {
        long fitting = Math.min(heap / HEAP_PER_CONNECTION, Math.max(files / 2, files - OWN_FILES));
        return new Capacity(
                (int) Math.min(maxConnections, fitting),
                heap / 5,
                3 * 1024 * MIB,
                between(4, heap / (16 * MIB), 32),
                between(1, heap / (256 * MIB), 4));
    }

    private static int between(int min, long value, int max) {
        return (int) Math.max(min, Math.min(value, max));
    }
}
