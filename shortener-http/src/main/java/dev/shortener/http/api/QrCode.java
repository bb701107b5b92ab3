package dev.shortener.http.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.util.Map;

/** A URL as a QR code. */
final class QrCode {
    private QrCode() {}

    /** The size is in pixels, and grows to one pixel a module if it is less than that. */
    static byte[] png(String url, int size, QrStyle style) {
        return Png.of(encode(url, size, style), style.color(), style.background());
    }

    static byte[] svg(String url, int size, QrStyle style) {
        return svg(encode(url, 0, style), size, style.color(), style.background())
                .getBytes(US_ASCII);
    }

    static String svg(BitMatrix modules, int size, int color, int background) {
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y)) {
                    path.append('M').append(x).append(' ').append(y).append("h1v1h-1z");
                }
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%1$s" viewBox="0 0 %2$s %2$s" \
                shape-rendering="crispEdges"><rect width="%2$s" height="%2$s" fill="#%4$06x"/>\
                <path d="%3$s" fill="#%5$06x"/></svg>
                """.formatted(size, modules.getWidth(), path, background, color);
    }

    private static BitMatrix encode(String url, int size, QrStyle style) {
        return encode(url, size, ErrorCorrectionLevel.M, style.margin());
    }

    /** Encodes the URL. With a size of 0, each module is one bit. The margin is in modules. */
    static BitMatrix encode(String url, int size, ErrorCorrectionLevel correction, int margin) {
        try {
            Map<EncodeHintType, ?> hints =
                    Map.of(EncodeHintType.ERROR_CORRECTION, correction, EncodeHintType.MARGIN, margin);
            return new QRCodeWriter().encode(url, BarcodeFormat.QR_CODE, size, size, hints);
        } catch (WriterException e) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "This short URL is too long for a QR code.");
        }
    }
}
