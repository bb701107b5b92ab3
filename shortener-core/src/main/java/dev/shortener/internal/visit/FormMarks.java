package dev.shortener.internal.visit;

import static java.util.Objects.requireNonNull;

import dev.shortener.code.Code;
import dev.shortener.internal.Secret;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.visit.BatchNumbers.BatchNumber;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Has all instances agree on one batch number for a form. The first instance to see the form stores a mark with the
 * number, and the others find it. A mark is a record; a store without records holds it as a tombstone, which is likewise
 * written only where there is none, and lapses. Not thread-safe.
 */
public final class FormMarks {
    /** Begins the code of a mark's tombstone. The segment is reserved, so no link can have such a code. */
    private static final String TOMBSTONE_PREFIX = "ui/sent/";

    private static final String WRITER = "writer";
    private static final String SEQUENCE = "sequence";

    /** How long after its first answer a form may arrive again and be the same visit. */
    private static final Duration WINDOW = Duration.ofSeconds(10);

    /** Longer than the window, since a repeat that arrived in time may still wait long for its password's hash. */
    private static final Duration LIFETIME = Duration.ofMinutes(1);

    private record Mark(String name, BatchNumber number, Instant until) {
        static Mark of(StoredRecord record) {
            Map<String, String> values = record.attributes();
            BatchNumber number =
                    new BatchNumber(requireNonNull(values.get(WRITER)), Long.parseLong(values.get(SEQUENCE)));
            return new Mark(record.name(), number, requireNonNull(record.until()));
        }

        static Mark of(String name, Tombstone tombstone) {
            BatchNumber number =
                    new BatchNumber(requireNonNull(tombstone.tokenHash()), Long.parseLong(tombstone.requestId()));
            return new Mark(name, number, tombstone.until());
        }

        long endOfWindow() {
            return until.minus(LIFETIME).plus(WINDOW).toEpochMilli();
        }
    }

    private final Records records;
    private final UrlRepository urls;
    private final Secret secret;
    private final Clock clock;
    private final BatchNumbers numbers = new BatchNumbers(LIFETIME.multipliedBy(2));

    FormMarks(Records records, UrlRepository urls, Secret secret, Clock clock) {
        this.records = records;
        this.urls = urls;
        this.secret = secret;
        this.clock = clock;
    }

    /** Whether the tombstone is a mark, and so was never a link's. */
    public static boolean isMark(Tombstone tombstone) {
        return tombstone.code().value().startsWith(TOMBSTONE_PREFIX);
    }

    /** The number of this form on this version of its link; empty if it has none yet and there is none to spare. */
    Optional<BatchNumber> numberOf(SentForm form) {
        Route route = form.visit().route();
        Optional<Mark> mark = findOrMake(form, route.code().value(), route.version(), form.id());
        // A form that is sent again after the window is a new visit. That one can be double-clicked too, so it gets a
        // mark of its own, named after the earlier mark.
        while (mark.isPresent() && form.arrived() >= mark.get().endOfWindow()) {
            mark = findOrMake(form, mark.get().name());
        }
        return mark.map(Mark::number);
    }

    private Optional<Mark> findOrMake(SentForm form, String... nameParts) {
        String name = Tokens.shorten(secret.sign("form", nameParts));
        Instant now = Instant.ofEpochMilli(clock.millis());
        return find(name, now)
                .or(() -> numbers.lend(form.client(), now.toEpochMilli()).flatMap(number -> insert(name, number, now)));
    }

    /** A store that keeps records may have a tombstone too, from just before its upgrade. */
    private Optional<Mark> find(String name, Instant now) {
        return records.find(RecordKind.SENT_FORM, name).map(Mark::of).or(() -> findTombstone(name, now));
    }

    private Optional<Mark> findTombstone(String name, Instant now) {
        Code code = new Code(TOMBSTONE_PREFIX + name);
        return urls.find(List.of(code), now).get(0).tombstoneOf(code).map(tombstone -> Mark.of(name, tombstone));
    }

    /** Returns the mark that has the name afterwards, which is another instance's if that came first. */
    private Optional<Mark> insert(String name, BatchNumber number, Instant now) {
        String sequence = Long.toString(number.sequence());
        Instant until = now.plus(LIFETIME);
        if (records.areKept()) {
            StoredRecord mark =
                    RecordKind.SENT_FORM.record(name, Map.of(WRITER, number.writer(), SEQUENCE, sequence), until);
            return Optional.of(Mark.of(records.insertOne(mark)));
        }
        urls.bury(
                List.of(new Tombstone(new Code(TOMBSTONE_PREFIX + name), number.writer(), null, sequence, until)), now);
        return findTombstone(name, now);
    }
}
