package dev.shortener.http.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.zxing.common.BitMatrix;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes a black and white PNG. ImageIO would need AWT's native libraries, which slim runtimes leave out. */
final class Png {
    private Png() {}

    static byte[] of(BitMatrix black) {
        // The bit depth is 1. The four bytes after it stay 0: greyscale, deflated, the usual filters, not interlaced.
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(black.getWidth())
                .putInt(black.getHeight())
                .put((byte) 1);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        file.writeBytes(chunk("IHDR", header.array()));
        file.writeBytes(chunk("IDAT", rows(black)));
        file.writeBytes(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    private static byte[] rows(BitMatrix black) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            for (int y = 0; y < black.getHeight(); y++) {
                byte[] row = new byte[1 + (black.getWidth() + 7) / 8]; // the first byte says "no filter"
                for (int x = 0; x < black.getWidth(); x++) {
                    row[1 + x / 8] |= (byte) (black.get(x, y) ? 0 : 0x80 >> (x % 8));
                }
                out.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return deflated.toByteArray();
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(US_ASCII))
                .put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) sum.getValue()).array();
    }
}
