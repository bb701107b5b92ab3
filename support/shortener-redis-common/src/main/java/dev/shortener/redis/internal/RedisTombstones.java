package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.internal.Slices;
import dev.shortener.store.Page;
import dev.shortener.store.Tombstone;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes and lists tombstones in bulk. Only a backup lists them, so they are found by SCAN, which saves an index entry
 * for each.
 */
final class RedisTombstones {
    private static final int SLICE = 200;

    /** Limits the work for one page where there are few tombstones among many keys. */
    private static final int SCANS_PER_PAGE = 64;

    private static final String SCAN_START = "0";

    private final Partitions partitions;

    RedisTombstones(Partitions partitions) {
        this.partitions = partitions;
    }

    void bury(List<Tombstone> tombstones, Instant now) {
        partitions.group(tombstones, Tombstone::code).forEach((partition, group) -> {
            for (List<Tombstone> slice : Slices.of(group, SLICE)) {
                ScriptCall call = partition.call(Lua.BURY).at(now);
                List<Object> written = new ArrayList<>();
                for (Tombstone tombstone : slice) {
                    call.key(partition.key(KeyName.LINK, tombstone.code().key()))
                            .key(partition.key(
                                    KeyName.TOMBSTONES, tombstone.code().folded()));
                    written.add(List.of(tombstone.code().key(), LinkFormat.write(tombstone)));
                }
                call.with("tombstones", written).run();
            }
        });
    }

    /** Reads a page. Its cursor is a partition's number, a colon, and the SCAN cursor on that partition's server. */
    Page<Tombstone, String> page(@Nullable String cursor, int limit, Instant now) {
        int index = cursor == null ? 0 : Integer.parseInt(cursor, 0, cursor.indexOf(':'), 10);
        String scan = cursor == null ? SCAN_START : cursor.substring(cursor.indexOf(':') + 1);
        List<Tombstone> found = new ArrayList<>();
        for (int step = 0; step < SCANS_PER_PAGE && found.size() < limit; step++) {
            scan = scanOnce(partitions.all().get(index), scan, found, now);
            if (scan.equals(SCAN_START)) {
                index++;
            }
            if (index == partitions.all().size()) {
                return new Page<>(found, null);
            }
        }
        return new Page<>(found, index + ":" + scan);
    }

    private static String scanOnce(Partition partition, String cursor, List<Tombstone> found, Instant now) {
        // The prefix needs no escaping, because neither a namespace nor a hash tag has a character that is special in a
        // MATCH pattern.
        byte[] start = partition.key(KeyName.TOMBSTONES);
        ScriptReply scanned = partition
                .call(Lua.SCAN)
                .key(start)
                .with("cursor", cursor)
                .with("pattern", new String(start, UTF_8) + "*")
                .run();
        for (List<byte[]> keys : Slices.of(scanned.get(1).map(ScriptReply::bytes), SLICE)) {
            partition
                    .call(Lua.TOMBSTONES)
                    .keys(keys)
                    .at(now)
                    .run()
                    .map(notes -> notes.map(LinkFormat::readTombstone))
                    .forEach(found::addAll);
        }
        return scanned.get(0).text();
    }
}
