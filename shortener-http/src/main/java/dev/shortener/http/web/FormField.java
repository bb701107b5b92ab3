package dev.shortener.http.web;

import static java.util.Objects.requireNonNull;

import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the pages name and explain a link's field. The form's inputs, its values and the history's wording all follow from
 * the table here and from the field's type.
 *
 * @param name the input's name and id
 * @param label what the history and messages call the field
 * @param inputLabel what the form calls it, which is usually the same
 * @param hint the note under the input. In the hint of a time, {@code {now}} stands for the present time
 */
record FormField(
        LinkField field,
        String name,
        String label,
        String inputLabel,
        @Nullable String hint) {
    /** One line for each {@link LinkField}, in the order in which the form shows them. */
    static final List<FormField> TABLE = List.of(
            line(
                    LinkField.TARGET,
                    "url",
                    "Target",
                    "For visits that no rule or split takes. A change applies at once, and the statistics stay."),
            line(LinkField.TITLE, "title", "Title", "For you. Visitors do not see it."),
            line(LinkField.TAGS, "tags", "Tags", "With commas between them."),
            line(LinkField.MAX_VISITS, "maxVisits", "Visit limit", "The link ends after this many visits."),
            new FormField(LinkField.STARTS_AT, "startsAt", "Start", "Starts", "It is now {now}."),
            new FormField(LinkField.EXPIRE, "expiresAt", "Expiry", "Expires", null),
            line(LinkField.PASSWORD, "password", "Password", "Visitors must type it to get through."),
            line(LinkField.REDIRECT, "redirect", "Redirect", null),
            line(
                    LinkField.FALLBACK_URL,
                    "fallbackUrl",
                    "Fallback URL",
                    "Where visitors go once the link has expired or is used up. Its statistics are then always kept."),
            line(
                    LinkField.KEEP_STATS,
                    "keepStats",
                    "Keep statistics after expiry",
                    "The link also keeps its code, and can be revived. Otherwise both are erased then."),
            line(
                    LinkField.FORWARD_QUERY,
                    "forwardQuery",
                    "Forward the query",
                    "Passes ?utm_source=… and the like to the target."),
            line(
                    LinkField.FORWARD_PATH,
                    "forwardPath",
                    "Forward the path",
                    "/code/ABC-1 adds /ABC-1 to the target, or puts it where the target says {path}."),
            line(
                    LinkField.CONFIRM,
                    "confirm",
                    "Ask before opening",
                    "Visitors press a button first, so a mail scanner cannot use the link up."),
            line(LinkField.RULES, "rules", "Rules", null),
            line(LinkField.SPLIT, "split", "Split", null),
            line(LinkField.DISABLED, "disabled", "Disabled", null));

    /** The fields that have one input each, less the target, which each form shows in its own way. */
    static final List<FormField> OPTIONS = TABLE.stream()
            .filter(line -> line.field != LinkField.TARGET && line.hasInput())
            .toList();

    private static final Map<LinkField, FormField> BY_FIELD =
            TABLE.stream().collect(Collectors.toUnmodifiableMap(FormField::field, line -> line));
    private static final Map<String, FormField> BY_NAME =
            TABLE.stream().collect(Collectors.toUnmodifiableMap(FormField::name, line -> line));

    static FormField of(LinkField field) {
        return requireNonNull(BY_FIELD.get(field), () -> field + " has no line in FormField.TABLE");
    }

    /** The line with this name, which must be in the table. */
    static FormField named(String name) {
        return requireNonNull(BY_NAME.get(name), name);
    }

    FieldType type() {
        return field.type();
    }

    /** Whether the forms that make and edit a link have the field. Rows have their own tab, and disabling has a button. */
    boolean hasInput() {
        return !hasRows() && field != LinkField.DISABLED;
    }

    /** Whether the value is a list of rows with inputs of their own. */
    boolean hasRows() {
        return type() == FieldType.RULES || type() == FieldType.SPLIT;
    }

    private static FormField line(LinkField field, String name, String label, @Nullable String hint) {
        return new FormField(field, name, label, label, hint);
    }
}
