package dev.shortener.sql.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The counters of one link, one tag or the service, as one blob. A table row for each would take a statement each,
 * which costs more than all the rest of a visit. A counter is its dimension's symbol, the length of its name in one
 * byte, the name in UTF-8, and the count in eight bytes.
 */
final class CounterBlob {
    private static final int HEADER = 2;
    private static final int LONGEST_NAME = 255;
    private static final byte[] OTHER = Dimension.OTHER.getBytes(UTF_8);

    private ByteBuffer blob;

    CounterBlob(byte[] bytes) {
        blob = ByteBuffer.wrap(bytes);
    }

    byte[] bytes() {
        return Arrays.copyOf(blob.array(), blob.limit());
    }

    /**
     * Adds counts in one pass over the blob. New names are admitted in their order until their dimension has {@code
     * nameLimit}; the rest are counted as {@link Dimension#OTHER}.
     */
    void add(Map<Row, Long> rows, int nameLimit) {
        Map<ByteBuffer, Map.Entry<Row, Long>> pending = new LinkedHashMap<>();
        rows.entrySet().forEach(row -> pending.put(key(row.getKey()), row));
        for (int at = 0; at < blob.limit() && !pending.isEmpty(); at = next(at)) {
            Map.Entry<Row, Long> known = pending.remove(blob.slice(at, countAt(at) - at));
            if (known != null) {
                blob.putLong(countAt(at), blob.getLong(countAt(at)) + known.getValue());
            }
        }
        Map<Dimension, Integer> taken = new EnumMap<>(Dimension.class);
        Map<Row, Long> overflow = new HashMap<>();
        pending.forEach((key, row) -> {
            Dimension dimension = row.getKey().dimension();
            boolean needsRoom = dimension.capped() && !row.getKey().name().equals(Dimension.OTHER);
            if (needsRoom
                    && taken.compute(dimension, (same, names) -> 1 + (names == null ? names(dimension) : names))
                            > nameLimit) {
                overflow.merge(new Row(dimension, Dimension.OTHER), row.getValue(), Long::sum);
            } else {
                append(key, row.getValue());
            }
        });
        if (!overflow.isEmpty()) {
            add(overflow, nameLimit);
        }
    }

    /** How many names the dimension has, apart from {@link Dimension#OTHER}. */
    int names(Dimension dimension) {
        int names = 0;
        for (int at = 0; at < blob.limit(); at = next(at)) {
            if (blob.get(at) == dimension.symbol()
                    && !Arrays.equals(blob.array(), at + HEADER, countAt(at), OTHER, 0, OTHER.length)) {
                names++;
            }
        }
        return names;
    }

    Map<Row, Long> read(Dimension dimension) {
        Map<Row, Long> rows = new HashMap<>();
        for (int at = 0; at < blob.limit(); at = next(at)) {
            if (blob.get(at) == dimension.symbol()) {
                String name = new String(blob.array(), at + HEADER, countAt(at) - at - HEADER, UTF_8);
                rows.put(new Row(dimension, name), blob.getLong(countAt(at)));
            }
        }
        return rows;
    }

    /** Takes out a dimension's rows and returns them. */
    Map<Row, Long> remove(Dimension dimension) {
        Map<Row, Long> removed = read(dimension);
        ByteBuffer rest = ByteBuffer.allocate(blob.limit());
        for (int at = 0; at < blob.limit(); at = next(at)) {
            if (blob.get(at) != dimension.symbol()) {
                rest.put(blob.array(), at, next(at) - at);
            }
        }
        blob = rest.flip();
        return removed;
    }

    private void append(ByteBuffer key, long count) {
        int end = blob.limit();
        int longer = end + key.limit() + Long.BYTES;
        if (longer > blob.capacity()) {
            blob = ByteBuffer.wrap(Arrays.copyOf(blob.array(), 2 * longer));
        }
        blob.limit(longer).put(end, key, 0, key.limit()).putLong(end + key.limit(), count);
    }

    private int countAt(int row) {
        return row + HEADER + Byte.toUnsignedInt(blob.get(row + 1));
    }

    private int next(int row) {
        return countAt(row) + Long.BYTES;
    }

    private static ByteBuffer key(Row row) {
        byte[] name = row.name().getBytes(UTF_8);
        if (name.length > LONGEST_NAME) {
            throw new IllegalArgumentException("A row's name of " + name.length + " bytes is too long to store.");
        }
        return ByteBuffer.allocate(HEADER + name.length)
                .put((byte) row.dimension().symbol())
                .put((byte) name.length)
                .put(name)
                .flip();
    }
}
