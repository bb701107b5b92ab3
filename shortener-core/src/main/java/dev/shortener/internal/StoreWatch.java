package dev.shortener.internal;

import dev.shortener.StoreUnavailableException;
import dev.shortener.store.MetaRepository;
import java.lang.System.Logger.Level;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notices that the store has been emptied or replaced under this instance, and goes on with what is there now. */
public final class StoreWatch {

    private static final System.Logger LOG = System.getLogger(StoreWatch.class.getName());

    /** The name in the {@link MetaRepository} of the zone in which days were last counted. */
    private static final String ZONE = "timeZone";

    /** The name of the time at which an instance found the store empty, and gave it its secret back. */
    private static final String EMPTIED = "emptied";

    /**
     * Tells one store's data from another's, and from its own before it was emptied.
     *
     * @param emptied null if that never happened
     */
    public record Identity(String secret, @Nullable Instant emptied) {

        @Override
        public String toString() {
            return "Identity[emptied=" + emptied + "]";
        }
    }

    private final MetaRepository meta;
    private final Secret secret;
    private final Clock clock;
    private final ZoneId zone;
    private final Runnable onChange;
    private Identity known;

    /** @param onChange forgets whatever came from the earlier data */
    public StoreWatch(MetaRepository meta, Secret secret, CoreSettings settings, Runnable onChange) {
        this.meta = meta;
        this.secret = secret;
        this.clock = settings.clock();
        this.zone = settings.zone();
        this.onChange = onChange;
        this.known = new Identity(secret.value(), emptied());
        recordZone();
    }

    /** The zone in which the store's days were last counted. An instance that starts in another replaces it. */
    public static Optional<ZoneId> zoneOf(MetaRepository meta) {
        return meta.get(ZONE).map(id -> ZoneId.of(id.equals("Z") ? "UTC" : id));
    }

    /** Looks at the store, follows it if it has changed, and tells what it holds now. */
    public synchronized Identity check() {
        Identity found = new Identity(meta.get(Secret.NAME).orElseGet(this::giveSecretBack), emptied());
        if (!found.equals(known)) {
            LOG.log(
                    Level.WARNING,
                    found.secret().equals(known.secret()) && found.emptied() != null
                            ? "The store has been emptied. This instance goes on with it. To get the totals back too,"
                                    + " restore a backup before a link is made."
                            : "The store has been replaced, or a backup was restored into it. This instance goes on"
                                    + " with its data and its secret.");
            follow(found);
        }
        return found;
    }

    /**
     * Fails an export or import if the store was emptied or replaced since it began. The job's own calls would not
     * notice: an emptied store looks like one that has been read to its end, and accepts every write.
     */
    public void requireSame(Identity atStart, String job) {
        if (!check().equals(atStart)) {
            throw new StoreUnavailableException(
                    "The store was emptied or replaced during the " + job + ". Run it again.");
        }
    }

    /** Gives the store a backup's secret. Other instances follow at their next check. */
    public synchronized Identity replaceSecret(String value) {
        meta.put(Secret.NAME, value);
        follow(new Identity(value, emptied()));
        return known;
    }

    /**
     * Writes this instance's secret into an emptied store. With the same secret, new links get none of the lost ones'
     * codes.
     */
    private String giveSecretBack() {
        // The time is written first, so that another instance that finds the secret also finds that the store was
        // emptied.
        meta.putIfAbsent(EMPTIED, clock.instant().toString());
        return meta.putIfAbsent(Secret.NAME, known.secret());
    }

    private void follow(Identity found) {
        known = found;
        secret.use(found.secret());
        onChange.run();
        recordZone();
    }

    private @Nullable Instant emptied() {
        return meta.get(EMPTIED).map(Instant::parse).orElse(null);
    }

    private void recordZone() {
        String now = zone.normalized().getId();
        String before = meta.get(ZONE).orElseGet(() -> meta.putIfAbsent(ZONE, now));
        if (!before.equals(now)) {
            LOG.log(
                    Level.WARNING,
                    "The time zone is now " + zone + ", but days so far were counted in "
                            + (before.equals("Z") ? "UTC" : before) + " and stay as they are.");
            meta.put(ZONE, now);
        }
    }
}
