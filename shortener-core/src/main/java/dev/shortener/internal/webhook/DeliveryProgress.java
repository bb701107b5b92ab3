package dev.shortener.internal.webhook;

import dev.shortener.event.Delivery;
import dev.shortener.event.EventType;
import dev.shortener.internal.record.RecordFields;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.store.LogRepository;
import dev.shortener.store.StoredRecord;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How far one webhook's deliveries have come, and which instance is making them. It is read from its record, changed and written back. */
final class DeliveryProgress {
    private static final int RECENT = 20;
    private static final Duration FIRST_WAIT = Duration.ofSeconds(2);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

    private static final String PLACE = "place";
    private static final String DROPPED = "dropped";
    private static final String FAILURES = "failures";
    private static final String NEXT_TRY = "nextTry";
    private static final String HOLDER = "holder";
    private static final String LEASED_UNTIL = "leasedUntil";
    private static final String DELIVERIES = "deliveries";

    private final RecordFields fields;

    private DeliveryProgress(RecordFields fields) {
        this.fields = fields;
    }

    static DeliveryProgress none() {
        return new DeliveryProgress(RecordFields.NONE);
    }

    static DeliveryProgress of(StoredRecord record) {
        return new DeliveryProgress(RecordFields.of(record));
    }

    StoredRecord toRecord(String webhook) {
        return RecordKind.WEBHOOK_PROGRESS.record(webhook, fields.attributes(), null);
    }

    /** The position in the webhook's log up to which every event has been delivered, given up or moved to the back. */
    long place() {
        return fields.number(PLACE);
    }

    /** As {@link #place}, but not beyond a log that has lost its end, as it can in a failover. */
    long placeIn(LogRepository.Stretch log) {
        return place() > log.last() ? log.dropped() : Math.max(place(), log.dropped());
    }

    /** How many events were given up, or were dropped from the log before they were read. */
    long dropped(LogRepository.Stretch log) {
        return fields.number(DROPPED) + Math.max(0, log.dropped() - place());
    }

    /** Deliveries that have failed in a row. */
    long failures() {
        return fields.number(FAILURES);
    }

    @Nullable
    Instant nextTry() {
        return fields.timeOrNull(NEXT_TRY);
    }

    /** Whether this instance may deliver now. */
    boolean isOpenTo(String instance, Instant now) {
        return !isAhead(NEXT_TRY, now) && (isHeldBy(instance) || !isAhead(LEASED_UNTIL, now));
    }

    boolean isHeldBy(String instance) {
        return instance.equals(fields.textOrNull(HOLDER));
    }

    /** Newest first. */
    List<Delivery> recent() {
        return fields.lines(DELIVERIES).stream()
                .map(line -> line.split(" ", 6))
                .flatMap(parts -> EventType.of(parts[2]).stream()
                        .map(type -> new Delivery(
                                Instant.parse(parts[0]),
                                parts[1],
                                type,
                                Integer.parseInt(parts[3]),
                                Duration.ofMillis(Long.parseLong(parts[4])),
                                parts[5].isEmpty() ? null : parts[5])))
                .toList();
    }

    DeliveryProgress leasedTo(@Nullable String instance, @Nullable Instant until) {
        return new DeliveryProgress(fields.with(HOLDER, instance).with(LEASED_UNTIL, until));
    }

    DeliveryProgress movedTo(long place, long dropped) {
        return new DeliveryProgress(fields.with(PLACE, place).with(DROPPED, dropped));
    }

    /** The wait doubles with each failure in a row. A tenth of it is random, so that webhooks do not all return at once. */
    DeliveryProgress backedOff(Instant now) {
        long wait = Math.min(FIRST_WAIT.toMillis() << Math.min(failures(), 20), LONGEST_WAIT.toMillis());
        Instant next = now.plusMillis(wait - ThreadLocalRandom.current().nextLong(wait / 10));
        return new DeliveryProgress(
                fields.with(FAILURES, failures() + 1).with(NEXT_TRY, next.truncatedTo(ChronoUnit.MILLIS)));
    }

    /** A copy whose back-off has ended, so that the next delivery is tried at once. */
    DeliveryProgress recovered() {
        return new DeliveryProgress(fields.with(FAILURES, null).with(NEXT_TRY, null));
    }

    /** Notes a delivery. One that succeeded ends the back-off. */
    DeliveryProgress after(Delivery delivery) {
        String line = String.join(
                " ",
                delivery.at().toString(),
                delivery.event(),
                delivery.type().id(),
                Integer.toString(delivery.status()),
                Long.toString(delivery.took().toMillis()),
                Objects.toString(delivery.error(), ""));
        DeliveryProgress noted = new DeliveryProgress(fields.withLines(
                DELIVERIES,
                Stream.concat(Stream.of(line), fields.lines(DELIVERIES).stream())
                        .limit(RECENT)
                        .toList()));
        return delivery.succeeded() ? noted.recovered() : noted;
    }

    private boolean isAhead(String time, Instant now) {
        return fields.has(time) && fields.time(time).isAfter(now);
    }
}
