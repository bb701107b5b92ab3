package dev.shortener.internal.create;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.code.Code;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.link.Link;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.Tombstone;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Notices an idempotency key that comes back with another request. Most links sit at the key's own derived code, where
 * any later request looks. For a batch, or a link whose code comes from elsewhere, a record remembers the request.
 *
 * <p>A store without records remembers it as release 1.0.0 did, in a tombstone under the derived code. Those are read on
 * any store, since they outlast an upgrade.
 */
public final class IdempotencyMarks {
    private static final Duration LIFETIME = Duration.ofDays(30);
    private static final String REQUEST = "request";

    /** The request id of a tombstone that is a mark. */
    private static final String TOMBSTONE_MARK = "idempotency";

    private final BatchedLinks links;
    private final Records records;
    private final DerivedCodes derived;
    private final Clock clock;

    public IdempotencyMarks(BatchedLinks links, Records records, DerivedCodes derived, Clock clock) {
        this.links = links;
        this.records = records;
        this.derived = derived;
        this.clock = clock;
    }

    /** Fails if the key was used for another request. */
    CompletableFuture<Void> requireNoConflict(Idempotency idempotency) {
        Code code = derivedCode(idempotency);
        return links.find(code)
                .thenAcceptBoth(records.findAsync(RecordKind.IDEMPOTENCY, idempotency.scope()), (lookup, mark) -> {
                    String marked = mark.map(record -> record.attributes().get(REQUEST))
                            .or(() -> requestInTombstone(lookup, code))
                            .orElse(null);
                    CountedLink found = lookup.link();
                    boolean markDiffers = marked != null && !marked.equals(idempotency.request());
                    boolean linkDiffers =
                            found != null && idempotency.match(found.link()) == Idempotency.Match.OTHER_REQUEST;
                    if (markDiffers || linkDiffers) {
                        throw Idempotency.conflict();
                    }
                });
    }

    /** Records that the key is used, unless its link says so itself. */
    CompletableFuture<?> mark(Idempotency idempotency, @Nullable Link made, @Nullable String creator) {
        Code code = derivedCode(idempotency);
        if (made != null && made.code().equals(code)) {
            return completedFuture(true);
        }
        Instant until = clock.instant().plus(LIFETIME).truncatedTo(ChronoUnit.MILLIS);
        if (made != null && made.expire() != null && made.expire().isBefore(until) && !made.keepStats()) {
            until = made.expire();
        }
        return records.areKept()
                ? records.insertAsync(RecordKind.IDEMPOTENCY.record(
                        idempotency.scope(), Map.of(REQUEST, idempotency.request()), until))
                : links.bury(new Tombstone(code, idempotency.request(), creator, TOMBSTONE_MARK, until));
    }

    private static Optional<String> requestInTombstone(Lookup lookup, Code code) {
        return lookup.tombstoneOf(code)
                .filter(tombstone -> TOMBSTONE_MARK.equals(tombstone.requestId()))
                .map(Tombstone::tokenHash);
    }

    private Code derivedCode(Idempotency idempotency) {
        return derived.of(idempotency.scope(), DerivedCodes.LENGTH);
    }
}
