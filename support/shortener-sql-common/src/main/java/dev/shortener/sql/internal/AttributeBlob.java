package dev.shortener.sql.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A map of texts as a blob: names and values in turn, each as its length in four bytes and its UTF-8. */
final class AttributeBlob {
    private AttributeBlob() {}

    static byte[] encode(Map<String, String> attributes) {
        List<byte[]> texts = attributes.entrySet().stream()
                .flatMap(each -> Stream.of(each.getKey(), each.getValue()))
                .map(text -> text.getBytes(UTF_8))
                .toList();
        ByteBuffer blob = ByteBuffer.allocate(
                texts.stream().mapToInt(text -> Integer.BYTES + text.length).sum());
        texts.forEach(text -> blob.putInt(text.length).put(text));
        return blob.array();
    }

    static Map<String, String> decode(byte[] bytes) {
        Map<String, String> attributes = new HashMap<>();
        for (ByteBuffer blob = ByteBuffer.wrap(bytes); blob.hasRemaining(); ) {
            String name = text(blob);
            attributes.put(name, text(blob));
        }
        return attributes;
    }

    private static String text(ByteBuffer blob) {
        byte[] text = new byte[blob.getInt()];
        blob.get(text);
        return new String(text, UTF_8);
    }
}
