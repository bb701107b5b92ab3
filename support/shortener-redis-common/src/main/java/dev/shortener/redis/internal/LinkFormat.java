package dev.shortener.redis.internal;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import dev.shortener.internal.index.SearchText;
import dev.shortener.link.Target;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Position;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Links, tombstones and positions as Redis holds them. Each field of a link's hash costs some 60 bytes, so the small
 * values share one field: {@code state} is {@code version,flags,maxVisits,tokenHash,creator}, where an absent value is
 * empty.
 */
final class LinkFormat {
    /**
     * A creation time is padded with zeros to this many digits, so that positions sort by time when they sort as text.
     */
    private static final int CREATED_DIGITS = 19;

    private static final long MICROS = 1_000_000;

    private LinkFormat() {}

    /** A link as the scripts take it. */
    static Map<String, Object> write(StoredLink link, @Nullable Tombstone tombstone) {
        String created = micros(link.created());
        String state = String.join(
                ",",
                link.version(),
                (link.kept() ? "k" : "") + (link.custom() ? "c" : ""),
                link.maxVisits() == 0 ? "" : Long.toString(link.maxVisits()),
                orEmpty(link.tokenHash()),
                orEmpty(link.creator()));
        List<Object> fields =
                new ArrayList<>(List.of("originalUrl", link.target().value(), "created", created, "state", state));
        Map<String, Object> written = writeForIndex(link);
        written.put("fields", fields);

        Instant expire = link.expire();
        if (expire != null) {
            fields.addAll(List.of("expire", Long.toString(expire.toEpochMilli())));
        }
        if (!link.attributes().isEmpty()) {
            fields.addAll(List.of("attributes", AttributeBytes.write(link.attributes())));
        }

        if (link.custom()) {
            written.put("custom", true);
        }
        if (tombstone != null) {
            written.put("tombstone", write(tombstone));
        }
        return written;
    }

    /** The part of {@link #write(StoredLink, Tombstone)} that {@code parts/terms.lua} needs. */
    static Map<String, Object> writeForIndex(StoredLink link) {
        Map<String, Object> written = new HashMap<>(Map.of(
                "code",
                link.code().key(),
                "version",
                link.version(),
                "created",
                micros(link.created()),
                "terms",
                terms(link)));
        Optional.ofNullable(link.expire()).ifPresent(expire -> written.put("expire", expire.toEpochMilli()));
        if (link.kept()) {
            written.put("kept", true);
        }
        String search = SearchText.beyondCodeAndTarget(link);
        if (!search.isEmpty()) {
            written.put("search", search);
        }
        return written;
    }

    static String terms(StoredLink link) {
        return String.join("", SearchRepository.termsOf(link));
    }

    /** A tombstone as the scripts take it. */
    static Map<String, Object> write(Tombstone tombstone) {
        String detail = String.join(
                ",", orEmpty(tombstone.tokenHash()), orEmpty(tombstone.creator()), orEmpty(tombstone.requestId()));
        return Map.of("to", tombstone.until().toEpochMilli(), "detail", detail);
    }

    /** A link's member in the indexes by creation and by expiry. */
    static String write(Position position) {
        String created = micros(position.created());
        return "0".repeat(CREATED_DIGITS - created.length())
                + created
                + position.code().key();
    }

    /** Reads the fields that {@code find.lua} answers with. */
    static CountedLink readLink(Code code, ScriptReply fields) {
        String[] state = fields.get(0).text().split(",", -1);
        ScriptReply expire = fields.get(1);
        StoredLink link = new StoredLink(
                code,
                new Target(fields.get(4).text()),
                state[0],
                orNull(state[3]),
                orNull(state[4]),
                ofMicros(fields.get(2).number()),
                expire.bytes().length == 0 ? null : Instant.ofEpochMilli(expire.number()),
                state[1].contains("k"),
                state[1].contains("c"),
                state[2].isEmpty() ? 0 : Long.parseLong(state[2]),
                AttributeBytes.read(fields.get(5).bytes()));
        return new CountedLink(link, fields.get(3).number());
    }

    static Tombstone readTombstone(ScriptReply note) {
        String[] detail = note.get(2).text().split(",", -1);
        return new Tombstone(
                Code.ofKey(note.get(0).text()),
                orNull(detail[0]),
                orNull(detail[1]),
                orNull(detail[2]),
                Instant.ofEpochMilli(note.get(1).number()));
    }

    static Position readPosition(String member) {
        return new Position(
                ofMicros(Long.parseLong(member, 0, CREATED_DIGITS, 10)), Code.ofKey(member.substring(CREATED_DIGITS)));
    }

    static String micros(Instant time) {
        return Long.toString(time.getEpochSecond() * MICROS + time.getNano() / 1000);
    }

    private static Instant ofMicros(long micros) {
        return Instant.ofEpochSecond(micros / MICROS, micros % MICROS * 1000);
    }

    private static String orEmpty(@Nullable String text) {
        return requireNonNullElse(text, "");
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
