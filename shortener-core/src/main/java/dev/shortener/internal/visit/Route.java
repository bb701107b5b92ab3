package dev.shortener.internal.visit;

import dev.shortener.code.Code;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.target.Location;
import dev.shortener.internal.target.RedirectLoops;
import dev.shortener.link.LinkField;
import dev.shortener.link.RedirectKind;
import dev.shortener.store.StoredLink;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a visit needs of one version of a link. It is small, because the cache holds many.
 *
 * @param opens the first millisecond in which it redirects
 * @param closes the first in which it no longer does
 * @param mayLoop whether its target could be one of its own short URLs, under some host
 * @param guarded whether it has a visit limit or a password
 */
record Route(
        Code code,
        String version,
        Resolution.Redirect redirect,
        boolean forwardsQuery,
        boolean mayLoop,
        long opens,
        long closes,
        boolean guarded,
        @Nullable String passwordHash,
        List<String> campaigns) {
    private static final int FIXED_BYTES = 320;
    private static final int BYTES_PER_TAG = 48;

    static Route of(StoredLink link, RedirectKind usualKind) {
        StoredFields fields = StoredFields.of(link);
        Instant start = fields.startsAt();
        Instant end = link.expire();
        return new Route(
                link.code(),
                link.version(),
                new Resolution.Redirect(
                        Location.of(link.target()),
                        Objects.requireNonNullElse(
                                fields.values().get(LinkField.REDIRECT, RedirectKind.class), usualKind)),
                fields.has(LinkField.FORWARD_QUERY),
                RedirectLoops.isPossible(link.target(), link.code()),
                start == null ? Long.MIN_VALUE : start.toEpochMilli(),
                end == null ? Long.MAX_VALUE : end.toEpochMilli(),
                fields.isGuarded(),
                fields.passwordHash(),
                fields.campaigns(link.creator()));
    }

    boolean isOpenAt(long millis) {
        return millis >= opens && millis < closes;
    }

    boolean leadsBackTo(Visit visit) {
        return mayLoop
                && visit.url().isPresent()
                && RedirectLoops.isSamePlace(visit.url().get(), redirect.location());
    }

    Resolution redirect(Visit visit) {
        if (!forwardsQuery || visit.query().isEmpty()) {
            return redirect;
        }
        return new Resolution.Redirect(
                Location.withQuery(redirect.location(), visit.query().get()), redirect.kind());
    }

    /** About how much heap it takes in the cache. */
    int bytes() {
        int bytes = FIXED_BYTES + code.value().length() + redirect.location().length();
        for (String tag : campaigns) {
            bytes += BYTES_PER_TAG + 2 * tag.length();
        }
        return bytes;
    }
}
