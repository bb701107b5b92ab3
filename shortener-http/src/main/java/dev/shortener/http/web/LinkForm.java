package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.FieldType;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Translates between a link and the form that makes or edits it. */
final class LinkForm {
    /** The form's names for the fields that it shows, in {@link LinkField}'s order. */
    static final List<String> FIELDS = Stream.of(LinkField.values())
            .map(FormField::of)
            .filter(FormField::hasInput)
            .map(FormField::name)
            .toList();

    /** The fields that the home page's query can fill in. That makes nothing: the form still has to be sent. */
    static final List<String> FROM_QUERY = List.of("url", "title", "code");

    private static final String TARGET = FormField.of(LinkField.TARGET).name();

    /** A time as the core's messages write it. */
    private static final Pattern INSTANT = Pattern.compile("[+-]?\\d{4,}-\\d\\d-\\d\\dT[\\d:.]+Z");

    private LinkForm() {}

    static Form fresh() {
        return Form.of(Map.of(FormField.of(LinkField.KEEP_STATS).name(), FormValues.TICKED));
    }

    static Form of(Link link, Formats formats) {
        Form form = Form.blank();
        FIELDS.forEach(name -> form.set(name, FormValues.write(FormField.named(name), link.values(), formats)));
        return form;
    }

    /** Whether the custom code or an option was filled in, so that the collapsed part of the form should be open. */
    static boolean hasOptions(Form form) {
        return form.has("code")
                || form.has("domain")
                || FormField.OPTIONS.stream()
                        .map(FormField::name)
                        .anyMatch(name -> form.has(name) != fresh().has(name));
    }

    /** The link that the form asks for. If any field is wrong, this records each error in the form and throws. */
    static LinkRequest request(Form form, ZoneId zone) {
        LinkRequest request = LinkRequest.of(
                form.get(TARGET),
                options(form, zone, FIELDS.stream().filter(form::has).toList()));
        String code = form.get("code").strip();
        Optional<LinkRequest> whole = form.check("code", () -> code.isEmpty() ? request : request.withCode(code));
        Optional<LinkRequest> placed =
                whole.flatMap(coded -> form.check("domain", () -> coded.onDomain(form.domain())));
        form.requireValid();
        return placed.orElseThrow();
    }

    /** Reads the named fields. A wrong one is left out, and its error is recorded in the form. */
    static LinkOptions options(Form form, ZoneId zone, List<String> names) {
        LinkOptions options = LinkOptions.none();
        for (String name : names) {
            LinkOptions soFar = options;
            options = form.check(name, () -> with(soFar, FormField.named(name), form, zone))
                    .orElse(soFar);
        }
        return options;
    }

    /**
     * Runs a save. If the core refuses it, the message is recorded as the error of the field that it is about, with its
     * times in the zone in which they were typed, and the refusal is thrown again.
     *
     * @param saved the names of the fields that are being saved
     */
    static <T> T placingRefusals(PageRequest page, List<String> saved, Supplier<T> save) {
        try {
            return save.get();
        } catch (ShortenerException e) {
            PlacedRefusal placed = PlacedRefusal.of(e);
            if (e.field().isPresent() && !placed.place().isEmpty()) {
                // A fault in a rule has no input here, and is shown above the form.
                placed.showAt(FIELDS, page.form());
                throw e;
            }
            placeByProblem(e, page.form());
            if (e.problem() == Problem.INVALID_EXPIRY) {
                String name = e.field()
                        .map(FormField::of)
                        .filter(line -> line.type() == FieldType.TIME && saved.contains(line.name()))
                        .orElse(FormField.of(LinkField.EXPIRE))
                        .name();
                String typed = INSTANT.matcher(e.getMessage())
                        .replaceAll(time -> page.frame().formats().time(Instant.parse(time.group())));
                page.form().reject(name, typed);
            }
            throw e;
        }
    }

    /** Records a refusal of a link's target, code or domain as the error of that input, in any form that makes links. */
    static void placeByProblem(ShortenerException refusal, Form form) {
        switch (refusal.problem()) {
            case INVALID_URL, OWN_URL, BLOCKED_URL -> form.reject(TARGET, refusal.getMessage());
            case INVALID_CODE, CODE_TAKEN -> form.reject("code", refusal.getMessage());
            case UNKNOWN_DOMAIN -> form.reject("domain", refusal.getMessage());
            default -> {}
        }
    }

    /** The labels of the fields with these names, with commas between them. Unknown names are ignored. */
    static String labels(List<String> names) {
        return FIELDS.stream()
                .filter(names::contains)
                .map(name -> FormField.named(name).label())
                .collect(Collectors.joining(", "));
    }

    private static LinkOptions with(LinkOptions options, FormField line, Form form, ZoneId zone) {
        return switch (line.field()) {
            case TARGET -> options.target(DoubledUrl.requireSingle(form.get(TARGET)));
            case FALLBACK_URL ->
                options.fallbackUrl(
                        DoubledUrl.requireSingle(form.get(line.name())).strip());
            default -> options.set(line.field(), FormValues.read(line, form, zone));
        };
    }
}
