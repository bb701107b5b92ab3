package dev.shortener.internal.visit;

import static java.util.Objects.requireNonNull;

import dev.shortener.code.Code;
import dev.shortener.internal.Secret;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.visit.BatchNumbers.BatchNumber;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Has all instances agree on one batch number for a form. The first to see the form leaves a mark with the number: a
 * tombstone, since a store writes one only where there is none, and lets it lapse. Not thread-safe.
 */
public final class FormMarks {
    /** Under a reserved segment, so that a mark stands in the way of no link. */
    private static final String PREFIX = "ui/sent/";

    /** How long after its first answer a form may arrive again and be the same visit. */
    private static final Duration WINDOW = Duration.ofSeconds(10);

    /** Longer than the window, since a repeat that arrived in time may still wait long for its hash. */
    private static final Duration LIFETIME = Duration.ofMinutes(1);

    private final UrlRepository urls;
    private final Secret secret;
    private final Clock clock;
    private final BatchNumbers numbers = new BatchNumbers(LIFETIME.multipliedBy(2));

    FormMarks(UrlRepository urls, Secret secret, Clock clock) {
        this.urls = urls;
        this.secret = secret;
        this.clock = clock;
    }

    /** Whether the tombstone is a mark, and so was never a link's. */
    public static boolean isMark(Tombstone tombstone) {
        return tombstone.code().value().startsWith(PREFIX);
    }

    /** The number of this form on this version of its link; empty if it has none yet and there is none to spare. */
    Optional<BatchNumber> numberOf(SentForm form) {
        Route route = form.visit().route();
        Optional<Tombstone> mark = mark(form, route.code().value(), route.version(), form.id());
        // A form that is sent again later is a new visit, which may be a double click too. Its mark follows the old
        // one.
        while (mark.isPresent() && form.arrived() >= endOfWindow(mark.get())) {
            mark = mark(form, mark.get().code().value());
        }
        return mark.map(found ->
                new BatchNumber(requireNonNull(found.tokenHash()), Long.parseLong(requireNonNull(found.requestId()))));
    }

    private Optional<Tombstone> mark(SentForm form, String... name) {
        Code code = new Code(PREFIX + Tokens.shorten(secret.sign("form", name)));
        Instant now = Instant.ofEpochMilli(clock.millis());
        return find(code, now)
                .or(() -> numbers.lend(form.client(), now.toEpochMilli()).flatMap(number -> {
                    String sequence = Long.toString(number.sequence());
                    urls.bury(List.of(new Tombstone(code, number.writer(), null, sequence, now.plus(LIFETIME))), now);
                    return find(code, now);
                }));
    }

    private Optional<Tombstone> find(Code code, Instant now) {
        return urls.find(List.of(code), now).get(0).tombstoneOf(code);
    }

    private static long endOfWindow(Tombstone mark) {
        return mark.until().minus(LIFETIME).plus(WINDOW).toEpochMilli();
    }
}
