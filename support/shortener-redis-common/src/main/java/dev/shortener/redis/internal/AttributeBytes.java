package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;

/** A map of strings as one value: names and values in turn, each ended by 0xFF, a byte that UTF-8 never uses. */
final class AttributeBytes {
    private static final byte END = (byte) 0xff;

    private AttributeBytes() {}

    static byte[] write(Map<String, String> attributes) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        attributes.forEach((name, value) -> {
            out.writeBytes(name.getBytes(UTF_8));
            out.write(END);
            out.writeBytes(value.getBytes(UTF_8));
            out.write(END);
        });
        return out.toByteArray();
    }

    static Map<String, String> read(byte[] bytes) {
        Map<String, String> attributes = new HashMap<>();
        int name = 0;
        while (name < bytes.length) {
            int value = after(bytes, name);
            int next = after(bytes, value);
            attributes.put(
                    new String(bytes, name, value - name - 1, UTF_8),
                    new String(bytes, value, next - value - 1, UTF_8));
            name = next;
        }
        return attributes;
    }

    /** The index just past the end of the string that begins at {@code start}. */
    private static int after(byte[] bytes, int start) {
        int index = start;
        while (bytes[index] != END) {
            index++;
        }
        return index + 1;
    }
}
