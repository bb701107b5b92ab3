package dev.shortener.internal.detail;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Writes the numbers and texts that the journal and the detail are made of. {@link ByteReader} reads them. */
public final class ByteWriter {

    private byte[] bytes = new byte[64];
    private int size;

    /** Seven bits to a byte, the lowest first. The top bit says that more follow. */
    public ByteWriter number(long number) {
        reserve(10);
        long rest = number;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
        return this;
    }

    /** Eight bytes, the highest first. */
    public ByteWriter fixed(long number) {
        reserve(Long.BYTES);
        ByteBuffer.wrap(bytes).putLong(size, number);
        size += Long.BYTES;
        return this;
    }

    /** Its length in UTF-8 as a number, and then those bytes. */
    public ByteWriter text(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        return number(encoded.length).raw(encoded);
    }

    public ByteWriter raw(byte[] more) {
        reserve(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
        }
    }
}
