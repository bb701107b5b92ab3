package dev.shortener.internal.record;

import dev.shortener.internal.Tokens;
import dev.shortener.store.StoredRecord;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every kind of record. Their ids, and the names and attributes that each one's owner writes, are part of the stored format. */
public enum RecordKind {
    /** A key that was revoked. */
    REVOKED_KEY("revoked-key"),
    /** When the tokens of a key's links were last ended. */
    ENDED_TOKENS("ended-tokens"),
    /** A code whose link an admin deleted, and the key that had made it. */
    TAKEDOWN("takedown"),
    /** The sessions of one key that were ended early. */
    SIGN_OUT("sign-out"),
    /** The request that an idempotency key was used for. */
    IDEMPOTENCY("idempotency"),
    /** The batch number of a visitor's form. */
    SENT_FORM("sent-form"),
    /** A registered domain, under its name. */
    DOMAIN("domain"),
    /** The one record that tells which paths a link may forward. */
    FORWARDING("forwarding"),
    /** Someone who has signed in, under their id. */
    PERSON("person"),
    /** The id of a key, under the hash of the secret that it has adopted. */
    ADOPTED_KEY("adopted-key"),
    /** A blocked host, under its name. */
    BLOCKED_HOST("blocked-host"),
    /** A visitor's report of a link. */
    ABUSE_REPORT("abuse-report"),
    /** How often a link, or any, was reported within a day. */
    ABUSE_COUNT("abuse-count"),
    /** A webhook, under its id. */
    WEBHOOK("webhook"),
    /** How far a webhook's deliveries have come. */
    WEBHOOK_PROGRESS("webhook-progress"),
    /** Has a new version whenever a record of the kind that it names changes. */
    REVISION("revision"),
    /** An event of the audit log, as a backup has it. A store keeps these in logs. */
    AUDIT_EVENT("audit-event");

    /** The kinds that a backup leaves out, because they mean nothing in another store or a restore writes them anew. */
    private static final Set<RecordKind> NOT_BACKED_UP =
            EnumSet.of(SENT_FORM, FORWARDING, ABUSE_COUNT, WEBHOOK_PROGRESS, REVISION);

    private final String id;

    RecordKind(String id) {
        this.id = id;
    }

    /** The kinds that a backup has. */
    public static List<RecordKind> backedUp() {
        return Stream.of(values()).filter(kind -> !NOT_BACKED_UP.contains(kind)).toList();
    }

    public static Optional<RecordKind> of(StoredRecord record) {
        return Stream.of(values()).filter(kind -> kind.id.equals(record.kind())).findFirst();
    }

    /** The {@link StoredRecord#kind()}. */
    public String id() {
        return id;
    }

    /**
     * A record of this kind, with a new version.
     *
     * @param until null for never
     */
    public StoredRecord record(String name, Map<String, String> attributes, @Nullable Instant until) {
        return new StoredRecord(
                id, name, Tokens.id(), attributes, until == null ? null : until.truncatedTo(ChronoUnit.MILLIS));
    }
}
