package dev.shortener.internal.visit;

import dev.shortener.code.Code;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.target.ForwardedPath;
import dev.shortener.internal.target.Location;
import dev.shortener.internal.target.RedirectLoops;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Target;
import dev.shortener.store.StoredLink;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a visit needs of one version of a link. It is small, because the cache holds many.
 *
 * @param own the link's own target
 * @param chooser null where the link has no rules and no split
 * @param fallback the location for the visitors of an ended link; null for none
 * @param opens the first millisecond in which it redirects
 * @param closes the first in which it no longer does
 * @param limited whether it has a visit limit
 * @param guarded whether it has a visit limit or a password, or asks for confirmation
 */
record Route(
        Code code,
        String version,
        Instant created,
        Destination own,
        @Nullable DestinationChooser chooser,
        @Nullable String fallback,
        boolean forwardsQuery,
        boolean forwardsPath,
        long opens,
        long closes,
        boolean limited,
        boolean guarded,
        boolean asksToConfirm,
        @Nullable String passwordHash,
        List<String> campaigns) {
    private static final int FIXED_BYTES = 384;
    private static final int BYTES_PER_TAG = 48;

    static Route of(StoredLink link, StoredFields fields, RedirectKind usualKind) {
        LinkValues values = fields.values();
        RedirectKind kind = Objects.requireNonNullElse(values.get(LinkField.REDIRECT, RedirectKind.class), usualKind);
        String fallback = values.get(LinkField.FALLBACK_URL, String.class);
        Instant start = fields.startsAt();
        Instant end = link.expire();
        return new Route(
                link.code(),
                link.version(),
                link.created(),
                Destination.of(link.code(), link.target(), kind, null),
                fields.varies() ? new DestinationChooser(link.code(), values, kind) : null,
                fallback == null ? null : Location.of(new Target(fallback)),
                fields.has(LinkField.FORWARD_QUERY),
                fields.has(LinkField.FORWARD_PATH),
                start == null ? Long.MIN_VALUE : start.toEpochMilli(),
                end == null ? Long.MAX_VALUE : end.toEpochMilli(),
                link.maxVisits() > 0,
                fields.isGuarded(),
                fields.has(LinkField.CONFIRM),
                fields.passwordHash(),
                fields.campaigns(link));
    }

    boolean isOpenAt(long millis) {
        return millis >= opens && millis < closes;
    }

    Destination choose(Visit visit, long millis) {
        return chooser == null ? own : Objects.requireNonNullElse(chooser.choose(visit, millis), own);
    }

    /** The redirect with what the link forwards of the visit's path and query; null if the path cannot be forwarded. */
    Resolution.@Nullable Redirect redirect(Destination to, Visit visit, ForwardedPath rest) {
        boolean addsQuery = forwardsQuery && visit.query().isPresent();
        if (!forwardsPath && !addsQuery) {
            return to.redirect();
        }
        String plain = to.redirect().location();
        return (forwardsPath ? rest.into(plain) : Optional.of(plain))
                .map(location ->
                        addsQuery ? Location.withQuery(location, visit.query().orElseThrow()) : location)
                .map(location -> new Resolution.Redirect(location, to.redirect().kind()))
                .orElse(null);
    }

    /** The answer once the link has expired or is used up. */
    Resolution ended(Visit visit) {
        boolean loops = fallback != null
                && visit.url().isPresent()
                && RedirectLoops.isSamePlace(visit.url().get(), fallback);
        return new Resolution.NotFound(Resolution.Reason.ENDED, loops ? null : fallback);
    }

    /** About how much heap it takes in the cache. */
    int bytes() {
        int bytes =
                FIXED_BYTES + code.key().length() + own.redirect().location().length();
        for (String tag : campaigns) {
            bytes += BYTES_PER_TAG + 2 * tag.length();
        }
        return bytes + (chooser == null ? 0 : chooser.bytes()) + (fallback == null ? 0 : fallback.length());
    }
}
