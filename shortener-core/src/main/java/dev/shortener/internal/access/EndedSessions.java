package dev.shortener.internal.access;

import dev.shortener.internal.record.RecordKind;
import dev.shortener.store.StoredRecord;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * The sessions of one key that were signed out of before their time. The list is bounded: when it is full, the session
 * that expires first leaves it, and every session of the key that expires no later counts as ended too.
 *
 * @param allUpTo the second since 1970 up to which every expiry counts as ended
 * @param listed from a hash of each session to the second at which it expires
 */
public record EndedSessions(long allUpTo, Map<String, Long> listed) {
    private static final int MAX_LISTED = 100;
    static final EndedSessions NONE = new EndedSessions(0, Map.of());

    private static final String ALL_UP_TO = "allUpTo";
    private static final String LISTED = "listed";

    static EndedSessions of(Session session) {
        return new EndedSessions(0, Map.of(session.hash(), session.expiry()));
    }

    /** Reads a {@link RecordKind#SIGN_OUT} record. Fails on a damaged one. */
    public static EndedSessions of(StoredRecord record) {
        Map<String, Long> listed = new HashMap<>();
        record.attributes()
                .getOrDefault(LISTED, "")
                .lines()
                .map(line -> line.split(" ", -1))
                .forEach(parts -> listed.put(parts[0], Long.valueOf(parts[1])));
        return new EndedSessions(Long.parseLong(record.attributes().get(ALL_UP_TO)), listed);
    }

    boolean includes(Session session) {
        return session.expiry() <= allUpTo || listed.containsKey(session.hash());
    }

    EndedSessions and(EndedSessions other) {
        Map<String, Long> all = new HashMap<>(listed);
        all.putAll(other.listed);
        long overflow = all.values().stream()
                .sorted(Comparator.reverseOrder())
                .skip(MAX_LISTED)
                .findFirst()
                .orElse(0L);
        long upTo = Math.max(overflow, Math.max(allUpTo, other.allUpTo));
        all.values().removeIf(expiry -> expiry <= upTo);
        return new EndedSessions(upTo, all);
    }

    /** The record lapses when the last of these sessions would have expired anyway. */
    StoredRecord toRecord(String keyId) {
        Map<String, String> attributes = new HashMap<>(Map.of(ALL_UP_TO, Long.toString(allUpTo)));
        listed.forEach(
                (hash, expiry) -> attributes.merge(LISTED, hash + " " + expiry, (lines, line) -> lines + "\n" + line));
        long last = listed.values().stream().reduce(allUpTo, Math::max);
        return RecordKind.SIGN_OUT.record(keyId, attributes, Instant.ofEpochSecond(last));
    }
}
