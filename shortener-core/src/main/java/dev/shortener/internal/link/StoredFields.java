package dev.shortener.internal.link;

import static java.util.Objects.requireNonNull;

import dev.shortener.internal.DomainTags;
import dev.shortener.internal.Tokens;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Target;
import dev.shortener.store.StoredLink;
import java.time.Instant;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A link's fields as they are stored, which is with the password hashed. This is the one place that turns them into a
 * {@link StoredLink} and back.
 */
public record StoredFields(LinkValues values) {
    /** A store understands these, so a {@link StoredLink} has a component for each. */
    private static final Set<LinkField> COMPONENTS =
            EnumSet.of(LinkField.TARGET, LinkField.EXPIRE, LinkField.MAX_VISITS, LinkField.KEEP_STATS);

    /** Every other field travels as an attribute, under its own name in camel case. */
    private static final Map<LinkField, String> ATTRIBUTES = attributeNames();

    /** The fields that release 1.0.0 would ignore, and so send visitors to the wrong place. */
    static final Set<LinkField> SINCE_FORMAT_2 = EnumSet.range(LinkField.RULES, LinkField.DISABLED);

    /** The name of a field among these that a store or a backup in format 1 cannot hold, if there is one. */
    static Optional<String> firstNeedingFormat2(LinkValues values) {
        return SINCE_FORMAT_2.stream().filter(values::has).findFirst().map(ATTRIBUTES::get);
    }

    /** As {@link #firstNeedingFormat2(LinkValues)}, without parsing the link's fields. */
    public static Optional<String> firstNeedingFormat2(StoredLink link) {
        return SINCE_FORMAT_2.stream()
                .map(ATTRIBUTES::get)
                .filter(link.attributes()::containsKey)
                .findFirst();
    }

    /** Spares parsing the fields of each link that a longer path begins with. */
    static boolean forwardsPath(StoredLink link) {
        return attribute(link, LinkField.FORWARD_PATH) != null;
    }

    /** The text form of a field that travels as an attribute; null if it is not set. */
    public static @Nullable String attribute(StoredLink link, LinkField field) {
        return link.attributes().get(requireNonNull(ATTRIBUTES.get(field)));
    }

    /** A link's tags, without parsing its other fields. */
    public static List<String> tagsOf(StoredLink link) {
        String text = attribute(link, LinkField.TAGS);
        return text == null ? List.of() : List.of(text.split(LinkField.TAG_SEPARATOR, -1));
    }

    /** Parses each of the link's fields. A caller that needs several should keep the result. */
    public static StoredFields of(StoredLink link) {
        Map<LinkField, Object> values = new EnumMap<>(LinkField.class);
        values.put(LinkField.TARGET, link.target().value());
        values.put(LinkField.KEEP_STATS, link.kept());
        if (link.expire() != null) {
            values.put(LinkField.EXPIRE, link.expire());
        }
        if (link.maxVisits() > 0) {
            values.put(LinkField.MAX_VISITS, link.maxVisits());
        }
        ATTRIBUTES.forEach((field, name) -> {
            String text = link.attributes().get(name);
            if (text != null) {
                values.put(field, field.type().parse(text));
            }
        });
        return new StoredFields(new LinkValues(values));
    }

    /** A copy in which each of these fields is as in {@code changes}: set, or cleared. */
    public StoredFields with(Set<LinkField> fields, StoredFields changes) {
        LinkValues changed = values;
        for (LinkField field : fields) {
            changed = changed.with(field, changes.values.get(field));
        }
        return new StoredFields(changed).withImplied();
    }

    /** A link must outlive its expiry to send visitors to its fallback. */
    StoredFields withImplied() {
        return has(LinkField.FALLBACK_URL) ? with(LinkField.KEEP_STATS, true) : this;
    }

    public StoredFields with(LinkField field, @Nullable Object value) {
        return new StoredFields(values.with(field, value));
    }

    /**
     * A new version of a link with these fields.
     *
     * @param others the attributes that are not fields; any that are get replaced
     */
    public StoredLink toLink(LinkIdentity identity, Map<String, String> others) {
        Map<String, String> attributes = new HashMap<>(others);
        ATTRIBUTES.forEach((field, name) -> attributes.compute(name, (same, old) -> text(field)));
        Long maxVisits = values.get(LinkField.MAX_VISITS, Long.class);
        return new StoredLink(
                identity.code(),
                new Target(requireNonNull(text(LinkField.TARGET))),
                Tokens.id(),
                identity.tokenHash(),
                identity.creator(),
                identity.created(),
                expire(),
                has(LinkField.KEEP_STATS),
                identity.custom(),
                maxVisits == null ? 0 : maxVisits,
                attributes);
    }

    /** The fields whose values are not the same in the other, in the order of their constants. */
    public List<LinkField> differingFrom(StoredFields other) {
        return Stream.of(LinkField.values())
                .filter(field -> !Objects.equals(values.get(field), other.values.get(field)))
                .toList();
    }

    public boolean has(LinkField field) {
        return values.has(field);
    }

    /** The field's text form; null if it is not set. */
    public @Nullable String text(LinkField field) {
        Object value = values.get(field);
        return value == null ? null : field.type().format(value);
    }

    /**
     * The tags that the visits of a link with these fields count towards, {@link DomainTags} included. Without a key its
     * own do not count, or anyone could add to a campaign.
     */
    public List<String> campaigns(StoredLink link) {
        return DomainTags.add(link.code(), link.creator() == null ? List.of() : values.tags());
    }

    @Nullable
    Instant expire() {
        return values.get(LinkField.EXPIRE, Instant.class);
    }

    public @Nullable Instant startsAt() {
        return values.get(LinkField.STARTS_AT, Instant.class);
    }

    public @Nullable String passwordHash() {
        return values.get(LinkField.PASSWORD, String.class);
    }

    /** Whether rules or a split choose where a visit goes. */
    public boolean varies() {
        return has(LinkField.RULES) || has(LinkField.SPLIT);
    }

    /** Whether only a counted visit may learn the target. */
    public boolean isGuarded() {
        return has(LinkField.MAX_VISITS) || has(LinkField.PASSWORD) || has(LinkField.CONFIRM);
    }

    /** Whether two requests for these fields may share one link: not if one could use it up or outlast it. */
    public boolean isShareable() {
        return !isGuarded() && !has(LinkField.EXPIRE) && !has(LinkField.STARTS_AT);
    }

    /** Whether the link does not let every visitor through at all times. */
    public boolean isRestricted() {
        return !isShareable() || has(LinkField.DISABLED);
    }

    /** What the code of a link with these fields is derived from. A password's hash is salted, so it is left out. */
    public String seed(@Nullable String creator, boolean locked) {
        Map<LinkField, String> text = new EnumMap<>(LinkField.class);
        values.byField().forEach((field, value) -> text.put(field, field.type().format(value)));
        return (creator == null ? "" : creator) + " " + locked + " " + Fingerprint.of(text);
    }

    private static Map<LinkField, String> attributeNames() {
        Pattern wordStart = Pattern.compile("_(.)");
        Map<LinkField, String> names = new EnumMap<>(LinkField.class);
        for (LinkField field : EnumSet.complementOf(EnumSet.copyOf(COMPONENTS))) {
            String words = field.name().toLowerCase(Locale.ROOT);
            names.put(
                    field,
                    wordStart.matcher(words).replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT)));
        }
        return names;
    }
}
