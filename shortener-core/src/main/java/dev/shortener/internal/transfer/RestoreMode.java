package dev.shortener.internal.transfer;

import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.StoreWatch;
import dev.shortener.internal.Tokens;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.MetaRepository;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry;
import java.time.Instant;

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

    static RestoreMode of(Store store, BackupEntry.Header backup, Instant now) {
        String marker = store.meta().get(MARKER).orElse("");
        if (marker.equals(done(backup))) {
            return REPEAT;
        }
        LinkTotals links = store.stats().totals(now);
        // This store's own backup has the same secret, but its totals are the ones that are here.
        boolean resumes = marker.equals(begun(backup))
                && store.meta().get(OWN_BACKUPS).filter(backup.id()::startsWith).isEmpty();
        return resumes || (links.created() == 0 && links.active() == 0) ? WHOLE : MERGE;
    }

    /** Whether the store's totals go back to the backup's. An emptied store has the old secret, but not those. */
    static boolean isOwn(Store store, StoreWatch.Identity identity, BackupEntry.Header backup) {
        Instant emptied = identity.emptied();
        return backup.secret().equals(identity.secret())
                && (emptied == null
                        || backup.created().isAfter(emptied)
                        || store.meta().get(MARKER).isPresent());
    }

    static String newBackupId(Store store) {
        String random = Tokens.secret();
        return (store.meta().get(OWN_BACKUPS).orElse("") + random).substring(0, random.length());
    }

    static void markBegun(Store store, BackupEntry.Header backup) {
        store.meta().putIfAbsent(OWN_BACKUPS, Tokens.id());
        store.meta().put(MARKER, begun(backup));
    }

    static void markDone(Store store, BackupEntry.Header backup) {
        if (store.meta().get(MARKER).isEmpty()) {
            throw new StoreUnavailableException("The store was emptied or replaced during the restore. Run it again.");
        }
        store.meta().put(MARKER, done(backup));
    }

    /** Names the store that was backed up, so that a fresh backup of it can finish what a broken one began. */
    private static String begun(BackupEntry.Header backup) {
        return "begun " + Tokens.hash(backup.secret());
    }

    private static String done(BackupEntry.Header backup) {
        return "done " + backup.id();
    }
}
