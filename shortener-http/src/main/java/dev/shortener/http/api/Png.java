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

/** Writes a PNG of two colours. ImageIO would need AWT's native libraries, which slim runtimes leave out. */
final class Png {
    private Png() {}

    /** The colours are {@code 0xRRGGBB}. */
    static byte[] of(BitMatrix pixels, int whereSet, int elsewhere) {
        // One bit a pixel, from a palette. The three last bytes stay 0: deflated, the usual filters, not interlaced.
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(pixels.getWidth())
                .putInt(pixels.getHeight())
                .put((byte) 1)
                .put((byte) 3);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        file.writeBytes(chunk("IHDR", header.array()));
        file.writeBytes(chunk("PLTE", HexFormat.of().parseHex("%06x%06x".formatted(whereSet, elsewhere))));
        file.writeBytes(chunk("IDAT", rows(pixels)));
        file.writeBytes(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    private static byte[] rows(BitMatrix pixels) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            for (int y = 0; y < pixels.getHeight(); y++) {
                byte[] row = new byte[1 + (pixels.getWidth() + 7) / 8]; // the first byte says "no filter"
                for (int x = 0; x < pixels.getWidth(); x++) {
                    row[1 + x / 8] |= (byte) (pixels.get(x, y) ? 0 : 0x80 >> (x % 8));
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
