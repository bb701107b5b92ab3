package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Limits;
import dev.shortener.internal.access.EndedSessions;
import dev.shortener.internal.access.Revocations;
import dev.shortener.internal.link.LinkIdentity;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.store.KeyRepository;
import dev.shortener.store.Page;
import dev.shortener.store.StoredKey;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import dev.shortener.transfer.BackupEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Restores a backup's keys and records so that no revocation is undone, whether this store or the backup remembers it.
 * One serves one restore.
 */
final class AccessRestorer {
    private final KeyRepository storedKeys;
    private final Restores.Access parts;
    private final Records records;
    private final Revocations revocations;
    private final ReportBuilder report;
    private final List<StoredRecord> unwritten = new ArrayList<>();
    private final Map<String, Instant> endedInBackup = new HashMap<>();
    private @Nullable Boolean keepsRecords;
    private @Nullable Map<String, Instant> endedTokens;
    private long newKeys;
    private long keysLeftOut;
    private long keysRevoked;

    AccessRestorer(KeyRepository storedKeys, Restores.Access parts, Records records, ReportBuilder report) {
        this.storedKeys = storedKeys;
        this.parts = parts;
        this.records = records;
        this.revocations = parts.revocations();
        this.report = report;
    }

    /** The rule, with a note in the report for links that come back after a takedown. */
    ImportRule notingTakedowns(ImportRule rule) {
        Page<StoredRecord, String> first = records.page(RecordKind.TAKEDOWN, null);
        return first.items().isEmpty() && first.next() == null
                ? rule
                : new TakedownNotice(rule, parts.takedowns(), report);
    }

    /** Refuses an entry that a store without records cannot hold. */
    void requireFormatFor(BackupEntry entry) {
        if (keepsRecords == null) {
            keepsRecords = records.areKeptNow();
        }
        if (keepsRecords) {
            return;
        }
        if (entry instanceof BackupEntry.RecordEntry record) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "This store keeps no records, so one of the kind '"
                            + record.record().kind() + "' stays out. If the store"
                            + " is in format 1, run the command 'upgrade' and import the file again.");
        }
        FirstFormat.lacks(entry).ifPresent(what -> {
            throw Records.needsUpgrade(what);
        });
    }

    void restore(StoredRecord record) {
        RecordKind kind = RecordKind.of(record).orElseThrow();
        if (!report.isDryRun()) {
            write(kind, record);
        }
        if (kind == RecordKind.REVOKED_KEY) {
            storedKeys
                    .find(Revocations.keyIdOf(record))
                    .filter(key -> Revocations.revokes(record, key))
                    .ifPresent(this::revoke);
        }
    }

    void restore(StoredKey key) {
        flush();
        if (storedKeys.find(key.id()).isPresent()) {
            return;
        }
        if (revocations.isRevoked(key)) {
            keysLeftOut++;
            return;
        }
        newKeys++;
        if (!report.isDryRun()) {
            storedKeys.insert(key);
        }
    }

    /** The link's identity, without its token if that has been ended since the backup was made. */
    LinkIdentity identityOf(StoredLink link) {
        if (endedTokens == null) {
            endedTokens = revocations.endedTokens();
        }

        LinkIdentity identity = LinkIdentity.of(link);
        return Revocations.endsTokenOf(endedTokens, link) ? identity.withoutToken() : identity;
    }

    void flush() {
        records.insert(List.copyOf(unwritten));
        unwritten.clear();
    }

    /** Ends the tokens that the backup's store had ended on links that were here already, and adds the notes. */
    void finish() {
        if (!endedInBackup.isEmpty()) {
            report.noteCount(
                    "Tokens here that were ended in the backup's store, and are ended here too",
                    parts.tokens().endUpTo(endedInBackup));
        }
        report.noteCount("API keys that come with the backup", newKeys);
        report.noteCount("API keys in the backup that were revoked here, and stay revoked", keysLeftOut);
        report.noteCount(
                "API keys here that were revoked in the backup's store, and are revoked here too", keysRevoked);
    }

    /** Two kinds grow over time, so the backup's record is merged with the store's. Of any other, the store's is kept. */
    private void write(RecordKind kind, StoredRecord record) {
        switch (kind) {
            case ENDED_TOKENS -> {
                Instant upTo = Revocations.createdUpTo(record);
                endedInBackup.put(record.name(), upTo);
                revocations.rememberTokens(record.name(), upTo);
            }
            case SIGN_OUT -> parts.signOuts().store(record.name(), EndedSessions.of(record));
            default -> unwritten.add(kind.record(record.name(), record.attributes(), record.until()));
        }
        if (unwritten.size() == Limits.STORE_CALL) {
            flush();
        }
    }

    private void revoke(StoredKey key) {
        keysRevoked++;
        if (!report.isDryRun()) {
            parts.keys().revoke(key);
        }
    }
}
