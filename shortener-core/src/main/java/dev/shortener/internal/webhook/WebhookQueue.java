package dev.shortener.internal.webhook;

import dev.shortener.event.Delivery;
import dev.shortener.event.Event;
import dev.shortener.event.WebhookSender;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.event.EventFormat;
import dev.shortener.internal.event.Log;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.store.LogRepository;
import dev.shortener.store.StoredRecord;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One webhook's events in the store, which are delivered in rounds. A round takes the lease, sends events in order for about a
 * second or until one fails, and then stores its place and gives the lease back. So a crash repeats at most one round.
 */
final class WebhookQueue {
    private static final Duration LEASE = WebhookSender.TIME_LIMIT.multipliedBy(2);
    private static final Duration RETRIED_FOR = Duration.ofDays(1);
    private static final long ROUND_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int ROUND_EVENTS = 100;

    /** After this many failures in a row, an event that the receiver refuses goes to the back, and the next is tried at once. */
    private static final int TRIES_IN_A_ROW = 3;

    /** The most refused events in one round. A receiver that refuses them all is then left alone for its wait. */
    private static final int ROUND_REFUSALS = 10;

    /** The statuses that mean the receiver is unavailable, whichever event it is sent. 0 stands for no reply. */
    private static final Set<Integer> UNAVAILABLE = Set.of(0, 408, 410, 429, 502, 503, 504);

    /** How a round ended. */
    enum Result {
        /** Nothing is to be sent from here for now. */
        IDLE,
        MORE,
        /** The receiver has answered 410, which asks for no more. */
        GONE
    }

    private final LogRepository logs;
    private final Records records;
    private final Deliveries deliveries;
    private final Clock clock;
    private final String holder = Tokens.id();

    WebhookQueue(LogRepository logs, Records records, Deliveries deliveries, Clock clock) {
        this.logs = logs;
        this.records = records;
        this.deliveries = deliveries;
        this.clock = clock;
    }

    /** @param goesOn is asked before each event */
    Result deliverSome(StoredWebhook webhook, BooleanSupplier goesOn) {
        StoredRecord stored =
                records.find(RecordKind.WEBHOOK_PROGRESS, webhook.id()).orElse(null);
        if (stored == null || !DeliveryProgress.of(stored).isOpenTo(holder, clock.instant())) {
            return Result.IDLE;
        }
        DeliveryProgress progress = DeliveryProgress.of(stored);
        LogRepository.Stretch stretch = logs.read(webhook.log().name(), progress.place() + 1, ROUND_EVENTS, false);
        if (stretch.entries().isEmpty() && progress.placeIn(stretch) == progress.place()) {
            return Result.IDLE;
        }
        DeliveryProgress leased = progress.movedTo(progress.placeIn(stretch), progress.dropped(stretch))
                .leasedTo(holder, clock.instant().plus(LEASE));
        if (!records.replace(leased.toRecord(webhook.id()), stored.version())) {
            return Result.IDLE;
        }
        Round round = new Round(webhook, stretch, leased);
        round.send(goesOn);
        round.store();
        return round.result();
    }

    private final class Round {
        private final StoredWebhook webhook;
        private final LogRepository.Stretch stretch;
        private final DeliveryProgress before;
        private final List<Delivery> made = new ArrayList<>();
        private int done;
        private int givenUp;
        private @Nullable Delivery failed;

        Round(StoredWebhook webhook, LogRepository.Stretch stretch, DeliveryProgress before) {
            this.webhook = webhook;
            this.stretch = stretch;
            this.before = before;
        }

        void send(BooleanSupplier goesOn) {
            long began = System.nanoTime();
            boolean open = true;
            while (open && hasNext() && goesOn.getAsBoolean() && System.nanoTime() - began < ROUND_NANOS) {
                Delivery delivery = deliveries.send(webhook, next());
                made.add(delivery);
                failed = delivery.succeeded() ? null : delivery;
                if (delivery.succeeded()) {
                    done++;
                } else {
                    open = !giveUpOld(delivery) && moveToBack(delivery) && made.size() < ROUND_REFUSALS;
                }
            }
        }

        /** An instance whose lease ran out changes nothing, since another has gone on from the earlier place. */
        void store() {
            long place = before.place() + done;
            boolean held = records.update(RecordKind.WEBHOOK_PROGRESS, webhook.id(), stored -> {
                        DeliveryProgress progress = DeliveryProgress.of(stored);
                        if (!progress.isHeldBy(holder)) {
                            return stored;
                        }
                        for (Delivery delivery : made) {
                            progress = progress.after(delivery);
                        }
                        return (failed == null ? progress : progress.backedOff(clock.instant()))
                                .movedTo(place, before.dropped(stretch) + givenUp)
                                .leasedTo(null, null)
                                .toRecord(webhook.id());
                    })
                    .filter(stored -> DeliveryProgress.of(stored).isHeldBy(holder))
                    .isPresent();
            if (held && done > 0) {
                logs.trim(webhook.log().name(), place);
            }
        }

        Result result() {
            if (failed != null) {
                return failed.status() == 410 ? Result.GONE : Result.IDLE;
            }
            return before.place() + done < stretch.last() ? Result.MORE : Result.IDLE;
        }

        /** Gives up the next events that are a day old, and tells whether there were any. */
        private boolean giveUpOld(Delivery failure) {
            while (hasNext() && next().at().plus(RETRIED_FOR).isBefore(failure.at())) {
                done++;
                givenUp++;
            }
            return givenUp > 0;
        }

        /** Lets others go before an event that is refused, once deliveries keep failing. Tells whether it did. */
        private boolean moveToBack(Delivery failure) {
            boolean moves = before.failures() + 1 >= TRIES_IN_A_ROW
                    && made.stream().noneMatch(Delivery::succeeded)
                    && !UNAVAILABLE.contains(failure.status())
                    && before.place() + done + 1 < stretch.last();
            if (moves) {
                Log log = webhook.log();
                List<byte[]> entry = List.of(stretch.entries().get(done++).bytes());
                logs.append(new LogRepository.Batch(log.name(), Tokens.id(), 1, entry, log.bound()), clock.instant());
            }
            return moves;
        }

        private boolean hasNext() {
            return done < stretch.entries().size();
        }

        private Event next() {
            return EventFormat.read(stretch.entries().get(done).bytes());
        }
    }
}
