package dev.shortener.internal.detail;

import dev.shortener.internal.CoreSettings;
import dev.shortener.store.DetailRepository;
import java.lang.System.Logger.Level;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;

/** How long detail is kept, and how much of it. */
public final class DetailPolicy {

    private static final System.Logger LOG = System.getLogger(DetailPolicy.class.getName());

    /** A day may take this share of the budget, so that one flood cannot use up a year's. */
    private static final int SHARES = 16;

    private final int days;
    private final long maxBytes;
    private final Clock clock;
    private final ZoneId zone;

    /** The sizes of each partition's days, as of this instance's last fold there. */
    private final Map<Integer, Map<LocalDate, Long>> sizes = new ConcurrentHashMap<>();

    private final AtomicReference<LocalDate> warnedOn = new AtomicReference<>(LocalDate.MIN);

    public DetailPolicy(CoreSettings settings) {
        this.days = settings.reportDays();
        this.maxBytes = settings.reportBytes();
        this.clock = settings.clock();
        this.zone = settings.zone();
    }

    boolean keepsAny() {
        return days > 0;
    }

    LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), zone);
    }

    /** The oldest day whose detail is kept. */
    LocalDate keptFrom() {
        return today().minusDays(days - 1L);
    }

    /** Whether the visits that are about to be folded in this partition get detail. */
    public boolean hasRoom(DetailRepository details, int partition) {
        if (!keepsAny()) {
            return false;
        }
        sizes.put(partition, details.sizes(partition));
        LocalDate today = today();
        if (bytesSince(keptFrom()) < maxBytes && bytesSince(today) < maxBytes / Math.min(SHARES, days)) {
            return true;
        }
        if (!warnedOn.getAndSet(today).equals(today)) {
            LOG.log(
                    Level.WARNING,
                    "The detail of reports has used up its budget for today. Visits are still counted, but reports by"
                            + " date show them as Unknown. Raise reports.megabytes, or lower reports.days.");
        }
        return false;
    }

    private long bytesSince(LocalDate first) {
        return sizes.values().stream()
                .flatMap(partition -> partition.entrySet().stream())
                .filter(day -> !day.getKey().isBefore(first))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }
}
