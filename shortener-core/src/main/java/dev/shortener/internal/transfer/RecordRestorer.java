package dev.shortener.internal.transfer;

import dev.shortener.internal.record.RecordKind;
import dev.shortener.store.StoredRecord;

/** Hands each of a backup's records to the part that restores its kind. */
record RecordRestorer(
        AccessRestorer access, DomainRestorer domains, WebhookAndHostRestorer webhooksAndHosts, AuditRestorer audit) {
    /** Refuses a record of a kind that has no room for it. */
    void requireRoomFor(StoredRecord record) {
        RecordKind kind = RecordKind.of(record).orElseThrow();
        if (kind == RecordKind.DOMAIN) {
            domains.requireRoomFor(record.name());
        } else if (WebhookAndHostRestorer.takes(kind)) {
            webhooksAndHosts.requireRoomFor(kind, record.name());
        }
    }

    /** Restores a record of any kind but an event of the audit log, which goes to {@link #audit}. */
    void restore(StoredRecord record) {
        RecordKind kind = RecordKind.of(record).orElseThrow();
        if (kind == RecordKind.DOMAIN) {
            domains.restore(record);

        } else if (WebhookAndHostRestorer.takes(kind)) {
            webhooksAndHosts.restore(kind, record);
        } else {
            access.restore(record);
        }
    }

    void flush() {
        access.flush();
        domains.flush();
        webhooksAndHosts.flush();
        audit.flush();
    }

    void finish() {
        access.finish();
        domains.finish();
        webhooksAndHosts.finish();
        audit.finish();
    }
}
