package dev.shortener.internal.transfer;

import dev.shortener.internal.StoreWatch;
import dev.shortener.internal.Tokens;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.MetaRepository;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry;
import java.time.Instant;
import java.util.Optional;

/**
 * What a restore does besides adding links. The store remembers a restore that began while it was empty, because it no
 * longer looks empty when that is run again.
 */
enum RestoreMode {
    /** The store becomes the backup's: it takes the secret and the totals. */
    WHOLE,
    /** This very backup was restored whole before. */
    REPEAT,
    /** The store has a life of its own, and each new link adds its counts to the totals. */
    MERGE;

    /** Its name in the {@link MetaRepository}. The marker and its values are part of the stored format. */
    private static final String MARKER = "restore";

    /** The name of a few random characters that begin the ids of this store's backups, once a restore has begun. */
    private static final String OWN_BACKUPS = "backupIds";

    /** The name of a value that is there once the store has begun to take a backup's totals. */
    private static final String TOTALS_TAKEN = "restoredTotals";

    private static final String BEGUN = "begun ";
    private static final int DERIVED_PREFIX_LENGTH = 11;

    static RestoreMode of(Store store, BackupEntry.Header backup, Instant now) {
        if (marker(store).equals(done(backup))) {
            return REPEAT;
        }
        LinkTotals links = store.stats().totals(now);
        // An import may have counted some of the backup's links meanwhile, and totals that came after it would again.
        boolean resumes = continues(store, backup)
                && (ImportLog.isEmpty(store.meta())
                        || store.meta().get(TOTALS_TAKEN).isPresent());
        return resumes || (links.created() == 0 && links.active() == 0) ? WHOLE : MERGE;
    }

    /**
     * Whether the store's totals go back to the backup's. A store that was emptied, or whose restore was given up, has
     * the backup's secret but not those.
     */
    static boolean isOwn(Store store, StoreWatch.Identity identity, BackupEntry.Header backup) {
        Instant emptied = identity.emptied();
        return backup.secret().equals(identity.secret())
                && !continues(store, backup)
                && (emptied == null
                        || backup.created().isAfter(emptied)
                        || !marker(store).isEmpty());
    }

    static String newBackupId(Store store) {
        String random = Tokens.secret();
        return (ownPrefix(store).orElse("") + random).substring(0, random.length());
    }

    static void markBegun(Store store, BackupEntry.Header backup) {
        store.meta().putIfAbsent(OWN_BACKUPS, ownPrefix(store).orElseGet(Tokens::id));
        store.meta().put(MARKER, begun(backup));
    }

    static void markTotalsTaken(Store store) {
        store.meta().put(TOTALS_TAKEN, "true");
    }

    static void markDone(Store store, BackupEntry.Header backup) {
        store.meta().put(MARKER, done(backup));
    }

    /** Whether the backup is of the store whose restore is incomplete here. This store's own has the same secret. */
    private static boolean continues(Store store, BackupEntry.Header backup) {
        return marker(store).equals(begun(backup))
                && ownPrefix(store).filter(backup.id()::startsWith).isEmpty();
    }

    /** A restore that release 1.0.0 began has stored none. It is derived then, because an export must not write. */
    private static Optional<String> ownPrefix(Store store) {
        return store.meta()
                .get(OWN_BACKUPS)
                .or(() -> Optional.of(marker(store))
                        .filter(marker -> marker.startsWith(BEGUN))
                        .map(marker -> Tokens.hash(marker).substring(0, DERIVED_PREFIX_LENGTH)));
    }

    private static String marker(Store store) {
        return store.meta().get(MARKER).orElse("");
    }

    /** Names the store that was backed up, so that a fresh backup of it can finish what a broken one began. */
    private static String begun(BackupEntry.Header backup) {
        return BEGUN + Tokens.hash(backup.secret());
    }

    private static String done(BackupEntry.Header backup) {
        return "done " + backup.id();
    }
}
