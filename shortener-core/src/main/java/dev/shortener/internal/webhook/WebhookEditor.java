package dev.shortener.internal.webhook;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.event.CreatedWebhook;
import dev.shortener.event.Delivery;
import dev.shortener.event.EventType;
import dev.shortener.event.Webhook;
import dev.shortener.internal.Secret;
import dev.shortener.internal.event.Events;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.store.LogRepository;
import dev.shortener.store.Store;
import dev.shortener.store.StoredRecord;
import java.net.URI;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Adds, shows, pauses, tests and removes webhooks. */
public final class WebhookEditor {
    private static final int ID_BYTES = 6;
    private static final int SECRET_BYTES = 24;

    private final Store store;
    private final Records records;
    private final WebhookRegistry registry;
    private final Deliveries deliveries;
    private final Events events;
    private final Secret signer;
    private final Clock clock;

    public WebhookEditor(
            Store store,
            Records records,
            WebhookRegistry registry,
            Deliveries deliveries,
            Events events,
            Secret signer,
            Clock clock) {
        this.store = store;
        this.records = records;
        this.registry = registry;
        this.deliveries = deliveries;
        this.events = events;
        this.signer = signer;
        this.clock = clock;
    }

    /** The id and the secret follow from the nonce and the request, so a repeat finds the first webhook. */
    public CreatedWebhook add(String url, Set<EventType> types, String nonce, Caller caller) {
        records.requireWithLogs("webhooks");
        URI address = StoredWebhook.parseUrl(url);
        if (types.isEmpty()) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "events: Name at least one type of event.");
        }
        deliveries.requireSender().check(address);
        String[] seed = {nonce, address.toString(), new TreeSet<>(types).toString()};
        StoredWebhook webhook = new StoredWebhook(
                HexFormat.of().formatHex(signer.sign("webhook id", seed), 0, ID_BYTES),
                address,
                "whsec_"
                        + Base64.getEncoder().encodeToString(Arrays.copyOf(signer.sign("webhook", seed), SECRET_BYTES)),
                Set.copyOf(types),
                clock.instant().truncatedTo(ChronoUnit.MILLIS),
                false);
        if (registry.change(() -> insert(webhook))) {
            events.tell(webhook.event(EventType.WEBHOOK_CREATED, caller));
        }
        return new CreatedWebhook(get(webhook.id()), webhook.secret());
    }

    /** Oldest first. */
    public List<Webhook> list() {
        return records.all(RecordKind.WEBHOOK).stream()
                .map(record -> describe(StoredWebhook.of(record)))
                .sorted(Comparator.comparing(Webhook::created))
                .toList();
    }

    public Webhook get(String id) {
        return describe(stored(id));
    }

    /** The records that restore a webhook. It is paused, since the store that the backup is of may still be sending. */
    public static List<StoredRecord> restored(StoredRecord record) {
        return List.of(
                DeliveryProgress.none().toRecord(record.name()),
                StoredWebhook.of(record).pausedIf(true).toRecord());
    }

    /** Resuming also ends the wait after a failure. */
    public Webhook setPaused(String id, boolean paused, Caller caller) {
        StoredWebhook webhook = stored(id);
        if (!paused) {
            records.upsert(
                    DeliveryProgress.none().toRecord(id),
                    stored -> DeliveryProgress.of(stored).recovered().toRecord(id));
        }
        if (!registry.setPaused(webhook.id(), paused, caller)) {
            throw unknownId();
        }
        return get(id);
    }

    public Delivery test(String id, Caller caller) {
        StoredWebhook webhook = stored(id);
        Delivery delivery = deliveries.send(
                webhook, webhook.event(EventType.WEBHOOK_TESTED, caller).toEvent(clock.instant(), false));
        records.update(
                RecordKind.WEBHOOK_PROGRESS,
                id,
                stored -> DeliveryProgress.of(stored).after(delivery).toRecord(id));
        return delivery;
    }

    /** The webhook's own record goes last, so that a failure leaves a call that can be repeated. */
    public void remove(String id, Caller caller) {
        StoredWebhook webhook = stored(id);
        boolean removed = registry.change(() -> {
            records.remove(RecordKind.WEBHOOK_PROGRESS, id);
            store.logs().ifPresent(logs -> logs.delete(webhook.log().name()));
            return records.remove(RecordKind.WEBHOOK, id).isPresent();
        });
        if (removed) {
            events.tell(webhook.event(EventType.WEBHOOK_DELETED, caller));
        }
    }

    /** Returns whether it is new. */
    private boolean insert(StoredWebhook webhook) {
        if (records.find(RecordKind.WEBHOOK, webhook.id()).isEmpty()
                && records.all(RecordKind.WEBHOOK).size() >= StoredWebhook.MAX_WEBHOOKS) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "There are " + StoredWebhook.MAX_WEBHOOKS
                            + " webhooks already, which is the most. Delete one first.");
        }
        records.insertOne(DeliveryProgress.none().toRecord(webhook.id()));
        return records.insertIfNew(webhook.toRecord());
    }

    /** The log is read first. It is trimmed after the progress has moved, so what it has dropped is then no loss. */
    private Webhook describe(StoredWebhook webhook) {
        LogRepository.Stretch log = store.logs()
                .map(logs -> logs.read(webhook.log().name(), 1, 0, false))
                .orElse(new LogRepository.Stretch(0, 0, List.of()));
        DeliveryProgress progress = records.find(RecordKind.WEBHOOK_PROGRESS, webhook.id())
                .map(DeliveryProgress::of)
                .orElseGet(DeliveryProgress::none);
        return new Webhook(
                webhook.id(),
                webhook.url(),
                webhook.events(),
                webhook.created(),
                webhook.paused(),
                Math.max(0, log.last() - Math.max(progress.place(), log.dropped())),
                progress.dropped(log),
                webhook.paused() ? null : progress.nextTry(),
                progress.recent());
    }

    private StoredWebhook stored(String id) {
        return Optional.of(id)
                .filter(StoredWebhook::isId)
                .flatMap(name -> records.find(RecordKind.WEBHOOK, name))
                .map(StoredWebhook::of)
                .orElseThrow(WebhookEditor::unknownId);
    }

    private static ShortenerException unknownId() {
        return new ShortenerException(Problem.NOT_FOUND, "No webhook has this id.");
    }
}
