package dev.shortener.internal.record;

import dev.shortener.internal.Tokens;
import dev.shortener.store.StoredRecord;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    FORWARDING("forwarding");

    private final String id;

    RecordKind(String id) {
        this.id = id;
    }

    /**
     * The kinds that a backup has. A sent form lasts a minute, and means nothing in another store. Restoring a link that
     * forwards paths writes that record anew.
     */
    public static List<RecordKind> backedUp() {
        return Stream.of(values())
                .filter(kind -> kind != SENT_FORM && kind != FORWARDING)
                .toList();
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
