package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Works out what the rule editor saves. As in {@link LinkEdit}, the rules or the split are saved only if they were edited,
 * and a change that was made since the form was opened is replaced only after a warning.
 */
final class RoutingEdit {
    /** A hidden field with a digest of the rules and one of the split, as the form first showed them. */
    static final String ORIGINAL = "original";

    /** A hidden field with the digests of the stored values that the person has been warned of. */
    static final String WARNED = "warned";

    private static final List<LinkField> FIELDS = List.of(LinkField.RULES, LinkField.SPLIT);

    private RoutingEdit() {}

    static Form formFor(LinkValues stored, Formats formats) {
        Form form = RoutingForm.of(stored, formats);
        form.set(ORIGINAL, FIELDS.stream().map(field -> digest(stored, field)).collect(Collectors.joining(" ")));
        return form;
    }

    /** The changes to make, which may be none. This throws if one needs a warning, which is given once. */
    static LinkOptions changes(Form form, LinkValues wanted, LinkValues stored) {
        LinkOptions changes = LinkOptions.none();
        List<String> replaced = new ArrayList<>();
        List<LinkField> edited = FIELDS.stream()
                .filter(field -> !form.get(ORIGINAL).contains(digest(wanted, field)))
                .toList();
        // A form that is saved as it was first shown may mean to undo a later change.
        for (LinkField field : edited.isEmpty() ? FIELDS : edited) {
            if (!isStored(wanted, stored, field)) {
                changes = changes.set(field, wanted.get(field));
                if (!(form.get(ORIGINAL) + form.get(WARNED)).contains(digest(stored, field))) {
                    replaced.add(FormField.of(field).name());
                }
            }
        }
        if (!replaced.isEmpty()) {
            form.set(WARNED, FIELDS.stream().map(field -> digest(stored, field)).collect(Collectors.joining(" ")));
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "The " + String.join(" and the ", replaced) + " changed after you opened the form, as the history"
                            + " shows. Save again to replace that change.");
        }
        return changes;
    }

    /** Whether the link has this value, perhaps with schemes added, as it does when a form is sent for the second time. */
    private static boolean isStored(LinkValues wanted, LinkValues stored, LinkField field) {
        return withSchemes(wanted).equals(withSchemes(wanted.with(field, stored.get(field))));
    }

    private static LinkValues withSchemes(LinkValues values) {
        UnaryOperator<String> whole = url -> url.contains("://") ? url : "https://" + url;
        return values.with(
                        LinkField.RULES,
                        values.rules().stream()
                                .map(rule -> new Rule(rule.name(), rule.when(), whole.apply(rule.url())))
                                .toList())
                .with(
                        LinkField.SPLIT,
                        values.split().stream()
                                .map(each -> new Variant(each.name(), whole.apply(each.url()), each.weight()))
                                .toList());
    }

    private static String digest(LinkValues values, LinkField field) {
        Object value = values.get(field);
        String text = field + "=" + (value == null ? "" : field.type().format(value));
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }
}
