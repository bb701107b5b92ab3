package dev.shortener.internal.link;

import dev.shortener.internal.Tokens;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the tombstone that a link leaves when it expires or is deleted. With a lifetime of zero it leaves none. */
public record TombstonePolicy(Duration lifetime) {

    /** A delete's request id: 11 random characters, then the link's creation in microseconds, in base 36. */
    private static final Pattern DATED_REQUEST = Pattern.compile(".{11}([0-9a-z]{1,11})");

    /**
     * When the tombstone's link was created. Empty if the link expired, or had no token, which imported links never
     * have.
     */
    public static Optional<Instant> creationOf(Tombstone gone) {
        return Optional.ofNullable(gone.requestId())
                .map(DATED_REQUEST::matcher)
                .filter(Matcher::matches)
                .map(request -> Instant.EPOCH.plus(Long.parseLong(request.group(1), 36), ChronoUnit.MICROS));
    }

    /** What the link will leave when it expires. */
    public @Nullable Tombstone onExpiry(StoredLink link) {
        Instant expire = link.expire();
        if (lifetime.isZero() || expire == null || link.kept()) {
            return null;
        }
        return new Tombstone(link.code(), link.tokenHash(), link.creator(), null, until(expire));
    }

    /** After a takedown the tombstone names no creator, so that only an admin can use the code while it lasts. */
    public @Nullable Tombstone onDelete(StoredLink link, boolean takedown, Instant now) {
        String creator = takedown ? null : link.creator();
        return lifetime.isZero() ? null : new Tombstone(link.code(), null, creator, requestId(link), until(now));
    }

    private static String requestId(StoredLink link) {
        Instant created = link.created();
        long micros = created.getEpochSecond() * 1_000_000 + created.get(ChronoField.MICRO_OF_SECOND);
        return Tokens.id() + (link.tokenHash() == null ? "" : Long.toString(micros, 36));
    }

    private Instant until(Instant gone) {
        return gone.plus(lifetime).truncatedTo(ChronoUnit.MILLIS);
    }
}
