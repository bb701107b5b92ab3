package dev.shortener.internal.access;

import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers which sessions were signed out of, in one record for each key. A sign-out during an outage holds on this
 * instance at once, and is written when the store is back.
 */
public final class SignOuts {
    private final Records records;

    /** By key id. */
    private final Map<String, EndedSessions> unwritten = new ConcurrentHashMap<>();

    public SignOuts(Records records) {
        this.records = records;
    }

    /** Whether the store can remember a sign-out. */
    boolean areKept() {
        return records.areKept();
    }

    void add(Session session) {
        unwritten.merge(session.keyId(), EndedSessions.of(session), EndedSessions::and);
        write(session.keyId());
    }

    boolean includes(Session session) {
        return unwritten.getOrDefault(session.keyId(), EndedSessions.NONE).includes(session)
                || records.find(RecordKind.SIGN_OUT, session.keyId())
                        .filter(record -> EndedSessions.of(record).includes(session))
                        .isPresent();
    }

    /** Writes the sign-outs that the store could not be told of earlier. */
    public void writeWaiting() {
        unwritten.keySet().forEach(this::write);
    }

    private void write(String keyId) {
        EndedSessions ended = unwritten.get(keyId);
        if (ended != null) {
            store(keyId, ended);
            unwritten.remove(keyId, ended);
        }
    }

    /** Adds these sign-outs to those that the store has for the key. */
    public void store(String keyId, EndedSessions ended) {
        records.upsert(
                ended.toRecord(keyId),
                stored -> EndedSessions.of(stored).and(ended).toRecord(keyId));
    }
}
