package dev.shortener.internal.link;

import static java.util.Objects.requireNonNull;

import dev.shortener.internal.Tokens;
import dev.shortener.link.LinkField;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Target;
import dev.shortener.store.StoredLink;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A link's fields in their text forms, with the password hashed. A field that is not set is absent. This is the one
 * place that knows which fields a store understands and which travel as attributes.
 */
public record StoredFields(Map<LinkField, String> text) {
    /** No field is set. */
    public static final StoredFields NONE = new StoredFields(Map.of());

    /** The attributes' names, which are part of the stored format. */
    private static final Map<LinkField, String> ATTRIBUTES = new EnumMap<>(Map.of(
            LinkField.TITLE, "title",
            LinkField.TAGS, "tags",
            LinkField.STARTS_AT, "startsAt",
            LinkField.PASSWORD, "password",
            LinkField.REDIRECT, "redirect",
            LinkField.FORWARD_QUERY, "forwardQuery"));

    public static StoredFields of(StoredLink link) {
        Map<LinkField, String> text = new EnumMap<>(LinkField.class);
        text.put(LinkField.TARGET, link.target().value());
        if (link.expire() != null) {
            text.put(LinkField.EXPIRE, link.expire().toString());
        }
        if (link.maxVisits() > 0) {
            text.put(LinkField.MAX_VISITS, Long.toString(link.maxVisits()));
        }
        if (link.kept()) {
            text.put(LinkField.KEEP_STATS, "true");
        }
        ATTRIBUTES.forEach((field, name) -> {
            String value = link.attributes().get(name);
            if (value != null) {
                text.put(field, value);
            }
        });
        return new StoredFields(text);
    }

    /** With these fields changed; an empty value clears one. */
    public StoredFields with(Map<LinkField, String> changes) {
        Map<LinkField, String> next = new EnumMap<>(LinkField.class);
        next.putAll(text);
        next.putAll(changes);
        next.values().removeIf(String::isEmpty);
        return new StoredFields(next);
    }

    /**
     * A new version of a link with these fields.
     *
     * @param others the attributes that are not fields; any that are get replaced
     */
    public StoredLink toLink(LinkIdentity origin, Map<String, String> others) {
        Map<String, String> attributes = new HashMap<>(others);
        ATTRIBUTES.forEach((field, name) -> attributes.compute(name, (same, old) -> text.get(field)));
        Long maxVisits = maxVisits();
        return new StoredLink(
                origin.code(),
                target(),
                Tokens.id(),
                origin.tokenHash(),
                origin.creator(),
                origin.created(),
                expire(),
                has(LinkField.KEEP_STATS),
                origin.custom(),
                maxVisits == null ? 0 : maxVisits,
                attributes);
    }

    public boolean has(LinkField field) {
        return text.containsKey(field);
    }

    public @Nullable String get(LinkField field) {
        return text.get(field);
    }

    public Target target() {
        return new Target(requireNonNull(text.get(LinkField.TARGET)));
    }

    public List<String> tags() {
        String tags = text.get(LinkField.TAGS);
        return tags == null ? List.of() : List.of(tags.split(LinkField.TAG_SEPARATOR, -1));
    }

    /** The tags that visits count towards. Without a key there are none, or anyone could add to a campaign. */
    public List<String> campaigns(@Nullable String creator) {
        return creator == null ? List.of() : tags();
    }

    public @Nullable Instant expire() {
        return parsed(LinkField.EXPIRE, Instant::parse);
    }

    public @Nullable Instant startsAt() {
        return parsed(LinkField.STARTS_AT, Instant::parse);
    }

    public @Nullable Long maxVisits() {
        return parsed(LinkField.MAX_VISITS, Long::valueOf);
    }

    public @Nullable RedirectKind redirect() {
        return parsed(LinkField.REDIRECT, RedirectKind::valueOf);
    }

    /** Whether only a counted visit may learn the target. */
    public boolean isGuarded() {
        return has(LinkField.MAX_VISITS) || has(LinkField.PASSWORD);
    }

    /** Whether two requests for these fields may share one link: not if one could use it up or outlast it. */
    public boolean isShareable() {
        return !isGuarded() && !has(LinkField.EXPIRE) && !has(LinkField.STARTS_AT);
    }

    /** What the code of a link with these fields is derived from. */
    public String seed(@Nullable String creator, boolean locked) {
        return (creator == null ? "" : creator) + " " + locked + " " + fingerprint();
    }

    /** The same text for the same fields, in every release: derived codes depend on it. */
    public String fingerprint() {
        return text.entrySet().stream()
                .map(entry -> entry.getKey().name() + "=" + entry.getValue().length() + ":" + entry.getValue())
                .sorted()
                .collect(Collectors.joining());
    }

    private <T> @Nullable T parsed(LinkField field, Function<String, T> parser) {
        String value = text.get(field);
        return value == null ? null : parser.apply(value);
    }
}
