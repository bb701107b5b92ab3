package dev.shortener.http.api;

import dev.shortener.http.request.BodyFields;
import dev.shortener.http.request.QueryParameters;
import java.util.HexFormat;

/**
 * How a QR code looks. Colours that will not scan are refused with a {@link dev.shortener.ShortenerException}.
 *
 * @param color of the modules, as {@code 0xRRGGBB}
 * @param margin the width of the empty border, in modules
 */
public record QrStyle(int color, int background, int margin) {
    /** Black on white, with the border that the standard asks for. */
    public static final QrStyle PLAIN = new QrStyle(0x000000, 0xffffff, 4);

    private static final int MAX_MARGIN = 20;

    /** Two fifths of the way from black to white. */
    private static final int MIN_CONTRAST = 102;

    public QrStyle {
        if (margin < 0 || margin > MAX_MARGIN) {
            throw BodyFields.invalid("The parameter 'margin' takes 0 to " + MAX_MARGIN + " modules.");
        }
        int contrast = brightness(background) - brightness(color);
        if (contrast < 0) {
            throw BodyFields.invalid("Many scanners cannot read a QR code whose 'color' is lighter than its"
                    + " 'background'. Make the code dark and the background light.");
        }
        if (contrast < MIN_CONTRAST) {
            throw BodyFields.invalid("A QR code with so little contrast will not scan."
                    + " Choose a darker 'color' or a lighter 'background'.");
        }
    }

    /** The style that a request's {@code color}, {@code background} and {@code margin} ask for. */
    public static QrStyle of(QueryParameters query) {
        return new QrStyle(
                rgb(query, "color", PLAIN.color),
                rgb(query, "background", PLAIN.background),
                query.number("margin", PLAIN.margin));
    }

    /** Takes a leading {@code #} too, which a form's colour input sends. */
    private static int rgb(QueryParameters query, String name, int fallback) {
        String text = query.text(name);
        if (text != null && !text.matches("#?\\p{XDigit}{6}")) {
            throw BodyFields.invalid("The parameter '" + name + "' takes six hex digits, such as 1a2b3c.");
        }
        return text == null ? fallback : HexFormat.fromHexDigits(text.replace("#", ""));
    }

    /** From 0 to 255. A scanner sees only this grey, the luma of ITU-R BT.601, so a difference in hue is no help. */
    private static int brightness(int rgb) {
        return (299 * (rgb >> 16 & 0xff) + 587 * (rgb >> 8 & 0xff) + 114 * (rgb & 0xff)) / 1000;
    }
}
