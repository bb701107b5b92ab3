package dev.shortener.http.api;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.request.BodyFields;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.RedirectKind;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Turns the fields of a create or an edit into the core's values. */
final class LinkFields {
    private LinkFields() {}

    static LinkRequest toRequest(BodyFields fields) {
        fields.only(Requests.NewLink.class);
        LinkRequest request = LinkRequest.of(fields.requiredText("url"), options(fields));
        String code = fields.text("code");
        if (code != null) {
            request = request.withCode(code);
        }
        Long length = fields.number("codeLength");
        if (length != null) {
            request = request.withCodeLength((int) Math.max(0, Math.min(length, Integer.MAX_VALUE)));
        }
        return fields.flag("reuse") ? request.reusing() : request;
    }

    static LinkOptions toChanges(BodyFields fields) {
        LinkOptions options = options(fields.only(Requests.LinkChanges.class));
        return fields.has("url") ? options.target(fields.requiredText("url")) : options;
    }

    /** The name on the wire. */
    static String nameOf(LinkField field) {
        return switch (field) {
            case TARGET -> "url";
            case TITLE -> "title";
            case TAGS -> "tags";
            case EXPIRE -> "expire";
            case STARTS_AT -> "startsAt";
            case MAX_VISITS -> "maxVisits";
            case PASSWORD -> "password";
            case REDIRECT -> "redirectStatus";
            case FORWARD_QUERY -> "forwardQuery";
            case KEEP_STATS -> "keepStats";
        };
    }

    private static LinkOptions options(BodyFields fields) {
        LinkOptions options = LinkOptions.none();
        for (LinkField field : LinkField.values()) {
            String name = nameOf(field);
            if (fields.has(name) || (field == LinkField.EXPIRE && fields.has("expiresAt"))) {
                options = switch (field) {
                    case TARGET -> options;
                    case TITLE -> options.title(fields.text(name));
                    case TAGS -> options.tags(fields.texts(name));
                    case EXPIRE -> withExpiry(options, fields);
                    case STARTS_AT -> options.startsAt(instant(fields, name));
                    case MAX_VISITS -> options.maxVisits(fields.number(name));
                    case PASSWORD -> options.password(fields.text(name));
                    case REDIRECT -> options.redirect(redirect(fields, name));
                    case FORWARD_QUERY -> options.forwardQuery(fields.flag(name));
                    case KEEP_STATS -> options.keepStats(fields.flag(name));
                };
            }
        }
        return options;
    }

    private static LinkOptions withExpiry(LinkOptions options, BodyFields fields) {
        String numeral = fields.numeral("expire");
        long seconds = numeral == null
                ? 0
                : BodyFields.whole(numeral)
                        .orElseThrow(
                                () -> invalidExpiry(
                                        "'expire' is a whole number of seconds from now, up to 100 years. For a date, use 'expiresAt'."));
        Instant end = instant(fields, "expiresAt");
        if (end != null && seconds != 0) {
            throw invalidExpiry("Give 'expire' or 'expiresAt', not both.");
        }
        return end == null ? options.expireAfter(Duration.ofSeconds(seconds)) : options.expiresAt(end);
    }

    private static @Nullable Instant instant(BodyFields fields, String name) {
        String text = fields.text(name);
        try {
            return text == null || text.isBlank()
                    ? null
                    : OffsetDateTime.parse(text.strip()).toInstant();
        } catch (DateTimeParseException e) {
            throw invalidExpiry("'" + name
                    + "' is an ISO 8601 time with its offset, such as 2030-01-31T18:00:00Z or 2030-01-31T19:00+01:00.");
        }
    }

    private static @Nullable RedirectKind redirect(BodyFields fields, String name) {
        Long status = fields.number(name);
        return status == null
                ? null
                : RedirectKind.ofStatus(status.toString()).orElseThrow(() -> fields.wrong(name, RedirectKind.STATUSES));
    }

    private static ShortenerException invalidExpiry(String detail) {
        return new ShortenerException(Problem.INVALID_EXPIRY, detail);
    }
}
