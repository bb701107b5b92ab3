package dev.shortener.redis.internal;

import dev.shortener.StoreUnavailableException;
import java.util.List;
import java.util.function.Consumer;

/**
 * Moves the data to the newest format, one version at a time. A version's steps run first, and then one write to the
 * meta hash switches to it. So the data is always wholly in one format, wherever an upgrade is interrupted.
 */
final class RedisMigrations {
    /**
     * The way to a format from the one before it.
     *
     * @param steps each must be safe to repeat, and harmless to instances that still work in the older format. A new
     *     store skips them, so they may only convert data that exists
     */
    private record Migration(int version, List<Consumer<Partitions>> steps) {}

    /** Format 2 adds the keys of records, the journal, detail and the index, which come into being as they are written. */
    private static final List<Migration> MIGRATIONS = List.of(new Migration(2, List.of(IndexBuild::reset)));

    static final int NEWEST = MIGRATIONS.get(MIGRATIONS.size() - 1).version();

    private final MetaHash hash;
    private final FormatGuard guard;
    private final Partitions partitions;

    RedisMigrations(MetaHash hash, FormatGuard guard, Partitions partitions) {
        this.hash = hash;
        this.guard = guard;
        this.partitions = partitions;
    }

    void upgrade() {
        guard.check();
        for (Migration migration : MIGRATIONS) {
            if (guard.version() < migration.version()) {
                apply(migration);
            }
        }
    }

    private void apply(Migration migration) {
        migration.steps().forEach(step -> step.accept(partitions));
        hash.replaceVersion(migration.version() - 1, migration.version());
        guard.check();
        if (guard.version() < migration.version()) {
            throw new StoreUnavailableException("The data in Redis was emptied or replaced during the upgrade, and has"
                    + " format " + guard.version() + ". Run the upgrade again.");
        }
    }
}
