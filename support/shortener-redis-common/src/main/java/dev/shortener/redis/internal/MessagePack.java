package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the MessagePack that Redis's Lua reads. That is the specification's first edition, which has one type for both
 * text and bytes. A library would write bytes as the newer binary type, which the scripts cannot read.
 */
final class MessagePack {
    private byte[] bytes = new byte[64];
    private int size;

    /** Packs null, a Boolean, Integer, Long, String or byte[], or a List or Map of these. */
    static byte[] of(@Nullable Object value) {
        return new MessagePack().add(value).toBytes();
    }

    /** Appends one more value, of a type that {@link #of} takes. */
    MessagePack add(@Nullable Object value) {
        if (value == null) {
            put(0xc0, 0, 0);
        } else if (value instanceof byte[] raw) {
            addString(raw);
        } else if (value instanceof String text) {
            addString(text.getBytes(UTF_8));
        } else if (value instanceof Long || value instanceof Integer) {
            addInteger(((Number) value).longValue());
        } else if (value instanceof Boolean flag) {
            put(flag ? 0xc3 : 0xc2, 0, 0);
        } else if (value instanceof List<?> list) {
            addLength(list.size(), 0x90, 16, 0xdc);
            list.forEach(this::add);
        } else if (value instanceof Map<?, ?> map) {
            addLength(map.size(), 0x80, 16, 0xde);
            map.forEach((key, entry) -> add(key).add(entry));
        } else {
            throw new IllegalArgumentException("Cannot pack a " + value.getClass());
        }
        return this;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    private void addInteger(long number) {
        if (number < 0 || number > 0xffff_ffffL) {
            put(0xd3, number, 8);
        } else if (number > 0xffff) {
            put(0xce, number, 4);
        } else if (number > 0x7f) {
            put(0xcd, number, 2);
        } else {
            put((int) number, 0, 0);
        }
    }

    private void addString(byte[] raw) {
        addLength(raw.length, 0xa0, 32, 0xda);
        reserve(raw.length);
        System.arraycopy(raw, 0, bytes, size, raw.length);
        size += raw.length;
    }

    /**
     * Writes the header of a string, list or map. A short length goes into the type byte itself. A longer one follows
     * the type byte for 16 bits, or the next type, which is for 32 bits.
     */
    private void addLength(int length, int shortType, int shortLimit, int type16) {
        if (length < shortLimit) {
            put(shortType | length, 0, 0);
        } else if (length <= 0xffff) {
            put(type16, length, 2);
        } else {
            put(type16 + 1, length, 4);
        }
    }

    private void put(int type, long number, int width) {
        reserve(1 + width);
        bytes[size++] = (byte) type;
        for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
            bytes[size++] = (byte) (number >> shift);
        }
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
        }
    }
}
