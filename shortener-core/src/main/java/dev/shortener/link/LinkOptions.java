package dev.shortener.link;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Text;
import dev.shortener.visit.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Fields to set on a new link, or to change on an existing one. A field that is never mentioned stays as it is, and
 * null clears one. Immutable; each method refuses a bad value at once with a {@link ShortenerException}.
 */
public final class LinkOptions {
    /** The furthest that a link can expire or start from now: 100 years. */
    public static final Duration MAX_LIFETIME = Duration.ofDays(36_525);

    /** The most characters in a title. */
    public static final int MAX_TITLE_LENGTH = 512;

    /** The most tags on a link. */
    public static final int MAX_TAGS = 20;

    /** The most characters in a tag. */
    public static final int MAX_TAG_LENGTH = 64;

    private static final LinkOptions NONE = new LinkOptions(Set.of(), LinkValues.NONE, null);

    private final Set<LinkField> mentioned;
    private final LinkValues values;

    /** Stands in for the value of {@link LinkField#EXPIRE} where that is relative. */
    private final @Nullable Duration lifetime;

    private LinkOptions(Set<LinkField> mentioned, LinkValues values, @Nullable Duration lifetime) {
        this.mentioned = Collections.unmodifiableSet(mentioned);
        this.values = values;
        this.lifetime = lifetime;
    }

    public static LinkOptions none() {
        return NONE;
    }

    /**
     * Sets any field, as the method named after it does.
     *
     * @param value of the class that the field's {@link FieldType} names
     * @throws IllegalArgumentException if it is of another class
     */
    public LinkOptions set(LinkField field, @Nullable Object value) {
        Set<LinkField> fields = EnumSet.of(field);
        fields.addAll(mentioned);
        return new LinkOptions(
                fields,
                values.with(field, value == null ? null : FieldLimits.check(field, value)),
                field == LinkField.EXPIRE ? null : lifetime);
    }

    /** Where the link leads. It is checked when the options are used, since that depends on settings. */
    public LinkOptions target(String url) {
        return set(LinkField.TARGET, url);
    }

    /** Up to 512 characters. */
    public LinkOptions title(@Nullable String title) {
        return set(LinkField.TITLE, title);
    }

    /** As {@link #title}, for text that is cut if it is too long, and gets spaces for its control characters. */
    public LinkOptions titleMadeToFit(String text) {
        return title(Text.cut(Text.toPlain(text), MAX_TITLE_LENGTH));
    }

    /** Up to 20 of up to 64 characters each. Repeats are dropped. */
    public LinkOptions tags(@Nullable List<String> tags) {
        return set(LinkField.TAGS, tags);
    }

    /** Expires the link this long after the options are used. Zero is never. */
    public LinkOptions expireAfter(@Nullable Duration lifetime) {
        if (lifetime != null && (lifetime.isNegative() || lifetime.compareTo(MAX_LIFETIME) > 0)) {
            throw new ShortenerException(
                    Problem.INVALID_EXPIRY, "An expiry cannot be negative or more than 100 years away; 0 means never.");
        }
        LinkOptions never = expiresAt(null);
        return lifetime == null || lifetime.isZero() ? never : new LinkOptions(never.mentioned, never.values, lifetime);
    }

    public LinkOptions expiresAt(@Nullable Instant end) {
        return set(LinkField.EXPIRE, end);
    }

    /** Until then the link is not found. */
    public LinkOptions startsAt(@Nullable Instant start) {
        return set(LinkField.STARTS_AT, start);
    }

    /** Lets at most this many visitors through, those so far included. */
    public LinkOptions maxVisits(long limit) {
        return maxVisits(Long.valueOf(limit));
    }

    /** As {@link #maxVisits(long)}, where null is no limit. */
    public LinkOptions maxVisits(@Nullable Long limit) {
        return set(LinkField.MAX_VISITS, limit);
    }

    /** What visitors must type. Empty is none. */
    public LinkOptions password(@Nullable String password) {
        return set(LinkField.PASSWORD, password);
    }

    /** Overrides the shortener's kind of redirect. */
    public LinkOptions redirect(@Nullable RedirectKind kind) {
        return set(LinkField.REDIRECT, kind);
    }

    /** Adds each visitor's query to the target's. */
    public LinkOptions forwardQuery(boolean forward) {
        return set(LinkField.FORWARD_QUERY, forward);
    }

    /** Keeps the code and the statistics after the link expires, so that an edit can revive it. */
    public LinkOptions keepStats(boolean keep) {
        return set(LinkField.KEEP_STATS, keep);
    }

    /**
     * Up to 50, of which the first that matches takes a visit. Their URLs are checked as the target is. Rules and split
     * have at most 64 KiB together.
     */
    public LinkOptions rules(@Nullable List<Rule> rules) {
        return set(LinkField.RULES, rules);
    }

    /** 2 to 10 variants, which share the visits that no rule takes. An address keeps its variant. */
    public LinkOptions split(@Nullable List<Variant> variants) {
        return set(LinkField.SPLIT, variants);
    }

    /** Also answers paths below the code. The rest of the path replaces {@code {path}} in the URL, or else extends its path. */
    public LinkOptions forwardPath(boolean forward) {
        return set(LinkField.FORWARD_PATH, forward);
    }

    /** Redirects only a visit that is {@link Visit#confirmed() confirmed}, so that a mail scanner cannot use the link up. */
    public LinkOptions confirm(boolean confirm) {
        return set(LinkField.CONFIRM, confirm);
    }

    /** Where visitors go, uncounted, once the link has expired or is used up. It turns {@link #keepStats} on. */
    public LinkOptions fallbackUrl(@Nullable String url) {
        return set(LinkField.FALLBACK_URL, url);
    }

    /**
     * Stops the link, which is then not found, and keeps all else. What an admin's edit has disabled, only an admin can
     * enable, edit or delete; if it has an expiry, that turns {@link #keepStats} on.
     */
    public LinkOptions disabled(boolean stop) {
        return set(LinkField.DISABLED, stop);
    }

    /** The fields that these options set or clear. */
    public Set<LinkField> mentioned() {
        return mentioned;
    }

    /** The values that these options set when they are used at this time. The password is as given. */
    public LinkValues valuesAt(Instant now) {
        return lifetime == null ? values : values.with(LinkField.EXPIRE, now.plus(lifetime));
    }

    /**
     * The fields mentioned, in their text forms and empty where cleared. The password is as given, and a relative
     * expiry is an ISO 8601 duration.
     */
    public Map<LinkField, String> toText() {
        Map<LinkField, String> text = new EnumMap<>(LinkField.class);
        for (LinkField field : mentioned) {
            Object value = values.get(field);
            text.put(field, value == null ? "" : field.type().format(value));
        }
        if (lifetime != null) {
            text.put(LinkField.EXPIRE, lifetime.toString());
        }
        return Collections.unmodifiableMap(text);
    }
}
