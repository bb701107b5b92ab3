package dev.shortener.link;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.TagNames;
import dev.shortener.internal.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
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

    private static final int MAX_TITLE = 512;
    private static final int MAX_TAGS = 20;
    private static final int MAX_PASSWORD = 1024;
    private static final long MAX_VISITS = 1_000_000_000_000L;
    private static final LinkOptions NONE = new LinkOptions(new EnumMap<>(LinkField.class));

    private final EnumMap<LinkField, String> text;

    private LinkOptions(EnumMap<LinkField, String> text) {
        this.text = text;
    }

    public static LinkOptions none() {
        return NONE;
    }

    /** Where the link leads. It is checked when the options are used, since that depends on settings. */
    public LinkOptions target(String url) {
        return with(LinkField.TARGET, url);
    }

    /** Up to 512 characters. */
    public LinkOptions title(@Nullable String title) {
        String stripped = title == null ? "" : title.strip();
        require(Text.length(stripped) <= MAX_TITLE, "A title has at most " + MAX_TITLE + " characters.");
        require(
                Text.isPlain(stripped.replace('\n', ' ').replace('\r', ' ').replace('\t', ' ')),
                "A title cannot contain control characters.");
        return with(LinkField.TITLE, stripped);
    }

    /** Up to 20 of up to 64 characters each. Repeats are dropped. */
    public LinkOptions tags(@Nullable List<String> tags) {
        Set<String> distinct = new LinkedHashSet<>();
        for (String tag : tags == null ? List.<String>of() : tags) {
            distinct.add(TagNames.check(tag));
            require(distinct.size() <= MAX_TAGS, "A link has at most " + MAX_TAGS + " tags.");
        }
        return with(LinkField.TAGS, String.join(LinkField.TAG_SEPARATOR, distinct));
    }

    /** Expires the link this long after the options are used. Zero is never. */
    public LinkOptions expireAfter(@Nullable Duration lifetime) {
        if (lifetime != null && (lifetime.isNegative() || lifetime.compareTo(MAX_LIFETIME) > 0)) {
            throw new ShortenerException(
                    Problem.INVALID_EXPIRY, "An expiry cannot be negative or more than 100 years away; 0 means never.");
        }
        return with(LinkField.EXPIRE, lifetime == null || lifetime.isZero() ? null : lifetime);
    }

    public LinkOptions expiresAt(@Nullable Instant end) {
        return with(LinkField.EXPIRE, end);
    }

    /** Until then the link is not found. */
    public LinkOptions startsAt(@Nullable Instant start) {
        return with(LinkField.STARTS_AT, start);
    }

    /** Lets at most this many visitors through, those so far included. */
    public LinkOptions maxVisits(long limit) {
        return maxVisits(Long.valueOf(limit));
    }

    /** As {@link #maxVisits(long)}, where null is no limit. */
    public LinkOptions maxVisits(@Nullable Long limit) {
        require(
                limit == null || (limit >= 1 && limit <= MAX_VISITS),
                "A visit limit is from 1 to " + MAX_VISITS + "; leave it out for none.");
        return with(LinkField.MAX_VISITS, limit);
    }

    /** What visitors must type. Empty is none. */
    public LinkOptions password(@Nullable String password) {
        require(
                password == null || (Text.length(password) <= MAX_PASSWORD && Text.isPlain(password)),
                "A password has at most " + MAX_PASSWORD + " characters and no control characters.");
        return with(LinkField.PASSWORD, password);
    }

    /** Overrides the shortener's kind of redirect. */
    public LinkOptions redirect(@Nullable RedirectKind kind) {
        return with(LinkField.REDIRECT, kind);
    }

    /** Adds each visitor's query to the target's. */
    public LinkOptions forwardQuery(boolean forward) {
        return with(LinkField.FORWARD_QUERY, forward ? "true" : null);
    }

    /** Keeps the code and the statistics after the link expires, so that an edit can revive it. */
    public LinkOptions keepStats(boolean keep) {
        return with(LinkField.KEEP_STATS, keep ? "true" : null);
    }

    /**
     * The fields mentioned, in their text forms and empty where cleared. The password is as given, and a relative
     * expiry is an ISO 8601 duration.
     */
    public Map<LinkField, String> toText() {
        return Collections.unmodifiableMap(text);
    }

    private LinkOptions with(LinkField field, @Nullable Object value) {
        EnumMap<LinkField, String> next = new EnumMap<>(text);
        next.put(field, value == null ? "" : value.toString());
        return new LinkOptions(next);
    }

    private static void require(boolean holds, String detail) {
        if (!holds) {
            throw new ShortenerException(Problem.INVALID_REQUEST, detail);
        }
    }
}
