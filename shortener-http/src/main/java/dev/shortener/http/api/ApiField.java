package dev.shortener.http.api;

import static java.util.Objects.requireNonNull;

import dev.shortener.link.Condition;
import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the API names and documents a link's field. Requests, replies, the history and the OpenAPI schemas all follow from
 * the table here and from the field's type. The bounds are only documentation, since the core enforces them.
 *
 * <p>Three fields are special, and are declared as components of {@link Requests} and {@link LinkReply}. The target is
 * sent as {@code url} and returned as {@code originalUrl}. The expiry is sent as seconds in {@code expire} or as a time in
 * {@code expiresAt}, and returned as a time in {@code expire}. The password is returned only as
 * {@code passwordProtected}.
 */
public record ApiField(
        LinkField field,
        String name,
        @Nullable String description,
        @Nullable Object example,
        @Nullable Integer minimum,
        @Nullable Integer maxLength) {

    /** One line for each {@link LinkField}, in the order in which a request's fields are listed. */
    static final List<ApiField> TABLE = List.of(
            named(LinkField.TARGET, "url"),
            named(LinkField.EXPIRE, "expire"),
            named(LinkField.STARTS_AT, "startsAt")
                    .describedAs("Until then the link is not found.")
                    .withExample("2099-01-01T09:00:00Z"),
            named(LinkField.MAX_VISITS, "maxVisits")
                    .describedAs("How many visitors get through, those so far included.")
                    .withExample(100)
                    .withMinimum(1),
            named(LinkField.PASSWORD, "password").describedAs("What visitors must type."),
            named(LinkField.TITLE, "title").withMaxLength(LinkOptions.MAX_TITLE_LENGTH),
            named(LinkField.TAGS, "tags").describedAs("Up to 20, of up to 64 characters each."),
            named(LinkField.REDIRECT, "redirectStatus")
                    .describedAs(RedirectKind.STATUSES + ", in place of the service's own.")
                    .withExample(301),
            named(LinkField.FORWARD_QUERY, "forwardQuery").describedAs("Adds each visitor's query to the target's."),
            named(LinkField.KEEP_STATS, "keepStats")
                    .describedAs(
                            "Keeps the code and the statistics after the link expires, so that an edit can revive it."),
            named(LinkField.RULES, "rules")
                    .describedAs("Up to 50. The first that matches says where a visit goes.")
                    .withExample(JsonValues.write(
                            FieldType.RULES,
                            List.of(new Rule("apple", Condition.of(Trait.SYSTEM, "iOS"), "https://example.com/ios")))),
            named(LinkField.SPLIT, "split")
                    .describedAs(
                            "2 to 10 variants, which share the visits that no rule takes. An address keeps its variant.")
                    .withExample(JsonValues.write(
                            FieldType.SPLIT,
                            List.of(
                                    new Variant("old", "https://example.com/a", 70),
                                    new Variant("new", "https://example.com/b", 30)))),
            named(LinkField.FORWARD_PATH, "forwardPath")
                    .describedAs(
                            "Also answers the paths below the code. The rest replaces {path} in the URL, or else extends its path."),
            named(LinkField.CONFIRM, "confirm").describedAs("Shows a page with one button, whose click is the visit."),
            named(LinkField.FALLBACK_URL, "fallbackUrl")
                    .describedAs("Where the link sends people once it is expired or used up. It implies keepStats.")
                    .withExample("https://example.com/ended"),
            named(LinkField.DISABLED, "disabled")
                    .describedAs(
                            "Stops the link, and keeps all else. What an admin disabled, only an admin can change."));

    /** The options that a create or an edit takes, besides the components of its record. */
    public static final List<ApiField> IN_REQUESTS = TABLE.stream()
            .filter(line -> line.field != LinkField.TARGET && line.field != LinkField.EXPIRE)
            .toList();

    /** The options that a link's reply has, besides the components of its record. */
    public static final List<ApiField> IN_REPLIES = IN_REQUESTS.stream()
            .filter(line -> line.field.type() != FieldType.PASSWORD)
            .sorted(Comparator.comparing(ApiField::field))
            .toList();

    private static final Map<LinkField, ApiField> BY_FIELD =
            TABLE.stream().collect(Collectors.toUnmodifiableMap(ApiField::field, line -> line));

    static ApiField of(LinkField field) {
        return requireNonNull(BY_FIELD.get(field), () -> field + " has no line in ApiField.TABLE");
    }

    private static ApiField named(LinkField field, String name) {
        return new ApiField(field, name, null, null, null, null);
    }

    private ApiField describedAs(String text) {
        return new ApiField(field, name, text, example, minimum, maxLength);
    }

    private ApiField withExample(@Nullable Object value) {
        return new ApiField(field, name, description, value, minimum, maxLength);
    }

    private ApiField withMinimum(int least) {
        return new ApiField(field, name, description, example, least, maxLength);
    }

    private ApiField withMaxLength(int characters) {
        return new ApiField(field, name, description, example, minimum, characters);
    }
}
