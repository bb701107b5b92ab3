package dev.shortener.internal.create;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.code.Code;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Workers;
import dev.shortener.link.Link;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Notices an idempotency key that comes back with another request. Most links sit at the key's own derived code, where
 * any later request looks. A batch, or a link whose code comes from elsewhere, leaves a tombstone there instead.
 */
public final class IdempotencyMarks {
    private static final String MARK = "idempotency";
    private static final Duration LIFETIME = Duration.ofDays(30);

    private final BatchedLinks links;
    private final DerivedCodes derived;
    private final Clock clock;
    private final Batcher<Tombstone, Boolean> marks;

    public IdempotencyMarks(
            BatchedLinks links, UrlRepository urls, DerivedCodes derived, Clock clock, Workers workers) {
        this.links = links;
        this.derived = derived;
        this.clock = clock;
        this.marks = workers.batcher("marks", tombstones -> {
            urls.bury(tombstones, clock.instant());
            return Collections.nCopies(tombstones.size(), true);
        });
    }

    /** Fails if the key was used for another request. */
    public CompletableFuture<Void> requireNoConflict(Idempotency idempotency) {
        Code home = home(idempotency);
        return links.find(home).thenAccept(lookup -> {
            CountedLink found = lookup.link();
            boolean conflict = found != null
                    ? idempotency.match(found.link()) == Idempotency.Match.OTHER_REQUEST
                    : lookup.tombstoneOf(home)
                            .filter(mark -> MARK.equals(mark.requestId())
                                    && !idempotency.request().equals(mark.tokenHash()))
                            .isPresent();
            if (conflict) {
                throw Idempotency.conflict();
            }
        });
    }

    /** Records that the key is used, unless its link says so itself. */
    public CompletableFuture<Boolean> mark(Idempotency idempotency, @Nullable Link made, @Nullable String creator) {
        Code home = home(idempotency);
        if (made != null && made.code().equals(home)) {
            return completedFuture(true);
        }
        Instant until = clock.instant().plus(LIFETIME).truncatedTo(ChronoUnit.MILLIS);
        if (made != null && made.expire() != null && made.expire().isBefore(until) && !made.keepStats()) {
            until = made.expire();
        }
        return marks.submit(new Tombstone(home, idempotency.request(), creator, MARK, until));
    }

    private Code home(Idempotency idempotency) {
        return derived.of(idempotency.scope(), DerivedCodes.LENGTH);
    }
}
