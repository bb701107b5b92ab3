package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.RedirectKind;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Translates between a link and the form that makes or edits it. */
final class LinkForm {
    /** The form's names for a link's fields. */
    static final List<String> FIELDS =
            Stream.of(LinkField.values()).map(LinkForm::name).toList();

    /** A time as the core's messages write it. */
    private static final Pattern INSTANT = Pattern.compile("[+-]?\\d{4,}-\\d\\d-\\d\\dT[\\d:.]+Z");

    private LinkForm() {}

    static Form fresh() {
        return Form.of(Map.of("keepStats", "on"));
    }

    static Form of(Link link, Formats formats) {
        return Form.of(Map.of(
                "url", link.target().value(),
                // A text input would drop the line breaks, and so report a change.
                "title", Objects.toString(link.title(), "").replaceAll("[\r\n]+", " "),
                "tags", TagField.write(link.tags()),
                "maxVisits", Objects.toString(link.maxVisits(), ""),
                "startsAt", formats.input(link.startsAt()),
                "expiresAt", formats.input(link.expire()),
                "redirect", Objects.toString(link.redirect(), ""),
                "forwardQuery", link.forwardQuery() ? "on" : "",
                "keepStats", link.keepStats() ? "on" : ""));
    }

    /** Whether the folded part of the form holds anything. */
    static boolean hasOptions(Form form) {
        return form.has("code")
                || FIELDS.stream().anyMatch(name -> !name.equals("url") && form.has(name) != fresh().has(name));
    }

    /** Refuses a form with a wrong field, and the form then says which. */
    static LinkRequest request(Form form, ZoneId zone) {
        LinkRequest request = LinkRequest.of(
                form.get("url"),
                options(form, zone, FIELDS.stream().filter(form::has).toList()));
        String code = form.get("code").strip();
        Optional<LinkRequest> whole = form.check("code", () -> code.isEmpty() ? request : request.withCode(code));
        form.requireValid();
        return whole.orElseThrow();
    }

    /** The options with these fields of the form. One that is wrong is left out, and the form then says why. */
    static LinkOptions options(Form form, ZoneId zone, List<String> names) {
        LinkOptions options = LinkOptions.none();
        for (String name : names) {
            LinkOptions soFar = options;
            options = form.check(name, () -> with(soFar, form, name, zone)).orElse(soFar);
        }
        return options;
    }

    /** Has the core save these fields. A refusal goes beside the field that it is about, with times as they were typed. */
    static <T> T placingRefusals(PageRequest page, List<String> saved, Supplier<T> save) {
        try {
            return save.get();
        } catch (ShortenerException e) {
            switch (e.problem()) {
                case INVALID_URL, OWN_URL, BLOCKED_URL -> page.form().reject("url", e.getMessage());
                case INVALID_CODE, CODE_TAKEN -> page.form().reject("code", e.getMessage());
                case INVALID_EXPIRY -> {
                    boolean start = e.field().equals(Optional.of(LinkField.STARTS_AT)) && saved.contains("startsAt");
                    String typed = INSTANT.matcher(e.getMessage())
                            .replaceAll(time -> page.frame().formats().time(Instant.parse(time.group())));
                    page.form().reject(start ? "startsAt" : "expiresAt", typed);
                }
                default -> {}
            }
            throw e;
        }
    }

    static LinkField field(String name) {
        return Stream.of(LinkField.values())
                .filter(field -> name(field).equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** What the pages call those of these names that are fields. */
    static String labels(List<String> names) {
        return FIELDS.stream()
                .filter(names::contains)
                .map(name -> Labels.of(field(name)))
                .collect(Collectors.joining(", "));
    }

    private static String name(LinkField field) {
        return switch (field) {
            case TARGET -> "url";
            case TITLE -> "title";
            case TAGS -> "tags";
            case EXPIRE -> "expiresAt";
            case STARTS_AT -> "startsAt";
            case MAX_VISITS -> "maxVisits";
            case PASSWORD -> "password";
            case REDIRECT -> "redirect";
            case FORWARD_QUERY -> "forwardQuery";
            case KEEP_STATS -> "keepStats";
        };
    }

    private static LinkOptions with(LinkOptions options, Form form, String name, ZoneId zone) {
        String text = form.get(name);
        return switch (field(name)) {
            case TARGET -> options.target(DoubledUrl.requireSingle(text));
            case TITLE -> options.title(text);
            case TAGS -> options.tags(TagField.read(text));
            case MAX_VISITS -> options.maxVisits(number(text));
            case STARTS_AT -> options.startsAt(time(text, zone));
            case EXPIRE -> options.expiresAt(time(text, zone));
            case PASSWORD -> options.password(text);
            case REDIRECT -> options.redirect(text.isEmpty() ? null : form.choice(name, RedirectKind.class));
            case FORWARD_QUERY -> options.forwardQuery(!text.isEmpty());
            case KEEP_STATS -> options.keepStats(!text.isEmpty());
        };
    }

    private static @Nullable Long number(String text) {
        try {
            return text.isBlank() ? null : Long.valueOf(text.strip());
        } catch (NumberFormatException e) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "Write a whole number, or leave this empty.");
        }
    }

    private static @Nullable Instant time(String text, ZoneId zone) {
        try {
            return text.isBlank()
                    ? null
                    : LocalDateTime.parse(text.strip()).atZone(zone).toInstant();
        } catch (DateTimeException e) {
            throw new ShortenerException(Problem.INVALID_EXPIRY, "Write a time as 2026-12-31T18:00.");
        }
    }
}
