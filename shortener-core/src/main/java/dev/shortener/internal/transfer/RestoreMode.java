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
    /** The store had no links, so it takes the backup's secret and totals. */
    WHOLE,
    /** This very backup was restored whole before. */
    REPEAT,
    /** The store is in use. It keeps its secret, and each new link adds its counts to the totals. */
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
        // An unfinished restore cannot be resumed after another import, unless its totals are in already. That import
        // may have counted some of the backup's links, and the backup's totals would count them again.
        boolean resumes = continues(store, backup)
                && (ImportLog.isEmpty(store.meta())
                        || store.meta().get(TOTALS_TAKEN).isPresent());
        return resumes || (links.created() == 0 && links.active() == 0) ? WHOLE : MERGE;
    }

    /**
     * Whether this store's totals already include the backup's, because the backup was made of it or of the store that
     * it was restored from. The same secret does not prove that: an emptied store and an unfinished restore have it
     * too.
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

    /**
     * Whether the backup can finish the unfinished restore in this store. A backup of this store itself cannot,
     * although it has the same secret, so it is told apart by the prefix of its id.
     */
    private static boolean continues(Store store, BackupEntry.Header backup) {
        return marker(store).equals(begun(backup))
                && ownPrefix(store).filter(backup.id()::startsWith).isEmpty();
    }

    /**
     * The prefix of the ids of this store's own backups. A restore that release 1.0.0 began stored none, and an export
     * must not write, so it is then derived from the marker.
     */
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

    /**
     * The marker of an unfinished restore. It names the source store, not the file, so that a newer backup can finish
     * it.
     */
    private static String begun(BackupEntry.Header backup) {
        return BEGUN + Tokens.hash(backup.secret());
    }

    private static String done(BackupEntry.Header backup) {
        return "done " + backup.id();
    }
}
