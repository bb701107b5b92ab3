package dev.shortener.internal.journal;

import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.CoreSettings;
import dev.shortener.store.ReportStore;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.Tally;
import dev.shortener.store.VisitBatch;
import dev.shortener.store.VisitJournal;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Has the store confirm and keep one partition's visits: in its journal, or without one, in the statistics at once. */
public final class VisitSink {

    /** The open parts of all partitions may have about this many bytes, which is some 400,000 visits. */
    private static final long MAX_BYTES = 16 << 20;

    private static final long MIN_PARTITION_BYTES = 256 << 10;

    // What a batch waits while the journal is full. An entry's wait is several times what it takes to fold.
    private static final long BATCH_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final long ENTRY_WAIT_NANOS = TimeUnit.MICROSECONDS.toNanos(300);

    /** Visits, and the version that their link must have. That is null if they were redirected during an outage. */
    public record Claim(LinkVisits visits, @Nullable String version) {}

    private final Store store;
    private final int partition;
    private final PartitionFolder folder;
    private final FoldSchedule schedule;
    private final Clock clock;
    private final long fullBytes;
    private volatile long openBytes;

    VisitSink(Store store, int partition, PartitionFolder folder, CoreSettings settings) {
        this.store = store;
        this.partition = partition;
        this.folder = folder;
        this.clock = settings.clock();
        this.fullBytes = Math.max(MIN_PARTITION_BYTES, MAX_BYTES / store.partitions());
        this.schedule = new FoldSchedule(partition, folder, fullBytes * 3 / 4, settings.listener());
    }

    /** As {@link StatsRepository#count}. */
    public List<Verdict> count(String writer, long sequence, List<Claim> claims) {
        ReportStore reports = store.reports().orElse(null);
        if (reports == null) {
            List<Tally> tallies = claims.stream()
                    .map(claim -> claim.visits().toTally(claim.version()))
                    .toList();
            return store.stats().count(new VisitBatch(partition, writer, sequence, tallies), clock.instant());
        }
        slowDownIfFull(claims.size());
        List<VisitJournal.Entry> entries = new ArrayList<>(claims.size());
        for (Claim claim : claims) {
            LinkVisits visits = claim.visits();
            entries.add(new VisitJournal.Entry(visits.code(), claim.version(), visits.visitors(), visits.toBytes()));
        }
        VisitJournal.Appended appended =
                reports.journal().append(partition, writer, sequence, entries, clock.instant());
        openBytes = appended.openBytes();
        if (appended.openBytes() > 0) {
            schedule.wake();
        }
        return appended.verdicts();
    }

    FoldSchedule schedule() {
        return schedule;
    }

    /** A full journal takes about 3,000 entries a second. One that grows on regardless is an outage. */
    private void slowDownIfFull(int entries) {
        if (openBytes >= fullBytes) {
            schedule.wake();
            LockSupport.parkNanos(BATCH_WAIT_NANOS + entries * ENTRY_WAIT_NANOS);
            openBytes = folder.state().openBytes();
        }
        if (openBytes >= fullBytes * 3 / 2) {
            throw new StoreUnavailableException("The journal of visits is full, and is not being folded.");
        }
    }
}
