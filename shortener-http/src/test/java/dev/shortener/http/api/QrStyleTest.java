package dev.shortener.http.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.shortener.ShortenerException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QrStyleTest {
    private static final String URL = "https://go.example.com/spring-sale";
    private static final int SIZE = 300;

    @Test
    void acceptedColoursScan() throws IOException {
        var random = new Random(1);
        int accepted = 0;
        while (accepted < 200) {
            QrStyle style;
            try {
                style = new QrStyle(random.nextInt(1 << 24), random.nextInt(1 << 24), 4);
            } catch (ShortenerException refused) {
                continue;
            }
            assertThat(scan(style))
                    .as("%06x on %06x", style.color(), style.background())
                    .isEqualTo(URL);
            accepted++;
        }
    }

    @ParameterizedTest
    @CsvSource({"999999, ffffff", "000000, 666666", "404040, a6a6a6", "ff0000, ffffff", "0000ff, 00e000"})
    void faintestAcceptedColoursScan(String color, String background) throws IOException {
        assertThat(scan(style(color, background))).isEqualTo(URL);
    }

    @ParameterizedTest
    @CsvSource({
        "9a9a9a, ffffff, contrast",
        "ffff00, ffffff, contrast",
        "ff0000, 008800, contrast",
        "123456, 123456, contrast",
        "ffffff, 000000, lighter than"
    })
    void faintOrInvertedColoursAreRefused(String color, String background, String reason) {
        assertThatThrownBy(() -> style(color, background))
                .isInstanceOf(ShortenerException.class)
                .hasMessageContainingAll(reason, "'color'", "'background'");
    }

    private static QrStyle style(String color, String background) {
        return new QrStyle(HexFormat.fromHexDigits(color), HexFormat.fromHexDigits(background), 4);
    }

    /** The decoder gets no hints, so it has to find the code as it would in a photograph. */
    private static String scan(QrStyle style) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(QrCode.png(URL, SIZE, style)));
        var pixels = new RGBLuminanceSource(SIZE, SIZE, image.getRGB(0, 0, SIZE, SIZE, null, 0, SIZE));
        try {
            return new QRCodeReader()
                    .decode(new BinaryBitmap(new HybridBinarizer(pixels)))
                    .getText();
        } catch (ReaderException e) {
            return e.toString();
        }
    }
}
