package dev.shortener.http.web;

import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import dev.shortener.link.RedirectKind;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers and times as the pages write them. Times are in the service's time zone, in which statistics count days too. */
record Formats(ZoneId zone) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.US);

    static String number(long value) {
        return String.format(Locale.US, "%,d", value);
    }

    static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    static String withoutScheme(String url) {
        return url.replaceFirst("^https?://", "");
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
