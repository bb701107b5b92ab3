package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import dev.shortener.link.RedirectKind;
import java.net.URLDecoder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers and times as the pages write them. Times are in the service's time zone, in which statistics count days too. */
record Formats(ZoneId zone) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.US);
    private static final Pattern ESCAPED_NON_ASCII = Pattern.compile("(?:%[89A-F][0-9A-F])++");

    static String number(long value) {
        return String.format(Locale.US, "%,d", value);
    }

    static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Writes a number, with a decimal where it is small enough for that to matter. */
    static String decimal(double value) {
        return value > 0 && value < 9.95 ? String.format(Locale.US, "%.1f", value) : number(Math.round(value));
    }

    static String date(LocalDate day) {
        return DATE.format(day);
    }

    static String withoutScheme(String url) {
        return url.replaceFirst("^https?://", "");
    }

    /** A short URL as an address bar shows it: with no scheme, and its code in its own script. */
    static String shortUrl(String url) {
        return ESCAPED_NON_ASCII
                .matcher(withoutScheme(url))
                .replaceAll(escapes -> URLDecoder.decode(escapes.group(), UTF_8));
    }

    /** {@link ZoneId} calls UTC {@code Z}. */
    String zoneName() {
        return zone.getId().equals("Z") ? "UTC" : zone.getId();
    }

    String date(Instant time) {
        return DATE.format(time.atZone(zone));
    }

    String time(Instant time) {
        return TIME.format(time.atZone(zone)) + " " + zoneName();
    }

    /** The time as the value of a {@code datetime-local} input, to the minute. */
    String input(Instant time) {
        return time.atZone(zone)
                .toLocalDateTime()
                .truncatedTo(ChronoUnit.MINUTES)
                .toString();
    }

    /** Words a value from a link's history, which is in the core's text form, or null where the field was not set. */
    String value(FieldType type, @Nullable String text) {
        if (text == null) {
            return type == FieldType.FLAG ? "off" : "not set";
        }
        return switch (type) {
            case TEXT, PASSWORD, NUMBER -> text;
            case TAGS -> text.replace(LinkField.TAG_SEPARATOR, ", ");
            case TIME -> time((Instant) type.parse(text));
            case REDIRECT -> Labels.of((RedirectKind) type.parse(text));
            case FLAG -> "on";
            case RULES, SPLIT -> String.join("; ", new RuleWords(this).lines(type, text));
        };
    }
}
