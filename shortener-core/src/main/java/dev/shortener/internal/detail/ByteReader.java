package dev.shortener.internal.detail;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Reads what a {@link ByteWriter} wrote. */
public final class ByteReader {

    private final ByteBuffer bytes;

    public ByteReader(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes);
    }

    public boolean hasMore() {
        return bytes.hasRemaining();
    }

    public int position() {
        return bytes.position();
    }

    public void moveTo(int position) {
        bytes.position(position);
    }

    public long number() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes.get();
            number |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    public int smallNumber() {
        return Math.toIntExact(number());
    }

    public long fixed() {
        return bytes.getLong();
    }

    public String text() {
        return text(smallNumber());
    }

    /** Text whose length has been read already. */
    String text(int length) {
        String text = new String(bytes.array(), position(), length, UTF_8);
        moveTo(position() + length);
        return text;
    }
}
