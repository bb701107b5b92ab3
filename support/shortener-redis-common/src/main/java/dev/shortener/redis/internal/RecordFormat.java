package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.store.StoredRecord;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Records as Redis holds them. A record's id is {@code kind:name}; it ends the record's key, and is its member in the
 * indexes. A kind has no colon, so no two records share an id. The value is {@code version,until,} and then the {@link
 * AttributeBytes}, with nothing for an {@code until} that is absent.
 */
final class RecordFormat {
    private RecordFormat() {}

    static String id(String kind, String name) {
        return kind + ":" + name;
    }

    static String id(StoredRecord record) {
        return id(record.kind(), record.name());
    }

    /** A text that sorts after every id of this kind and before those of any later kind, since ';' follows ':'. */
    static String endOf(String kind) {
        return kind + ";";
    }

    static String nameIn(String id) {
        return id.substring(id.indexOf(':') + 1);
    }

    /** A record as the scripts take it. */
    static Map<String, Object> write(StoredRecord record) {
        Instant until = record.until();
        ByteArrayOutputStream value = new ByteArrayOutputStream();
        value.writeBytes((record.version() + "," + (until == null ? "" : until.toEpochMilli()) + ",").getBytes(UTF_8));
        value.writeBytes(AttributeBytes.write(record.attributes()));

        Map<String, Object> written = new HashMap<>(Map.of("version", record.version(), "value", value.toByteArray()));
        if (until != null) {
            written.put("lapse", until.toEpochMilli());
        }
        return written;
    }

    static StoredRecord read(String kind, String name, byte[] value) {
        int versionEnd = nextComma(value, 0);
        int untilEnd = nextComma(value, versionEnd + 1);
        String until = new String(value, versionEnd + 1, untilEnd - versionEnd - 1, US_ASCII);
        return new StoredRecord(
                kind,
                name,
                new String(value, 0, versionEnd, UTF_8),
                AttributeBytes.read(Arrays.copyOfRange(value, untilEnd + 1, value.length)),
                until.isEmpty() ? null : Instant.ofEpochMilli(Long.parseLong(until)));
    }

    private static int nextComma(byte[] value, int from) {
        int index = from;
        while (value[index] != ',') {
            index++;
        }
        return index;
    }
}
