package dev.shortener.internal.event;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.ShortenerListener;
import dev.shortener.access.Caller;
import dev.shortener.event.Event;
import dev.shortener.event.EventType;
import dev.shortener.event.VisitCount;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.journal.VisitFeed;
import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.Store;
import java.lang.System.Logger.Level;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes each event to all who want it. An event that nobody wants costs one look at a map. */
public final class Events implements VisitFeed {
    private static final System.Logger LOG = System.getLogger(Events.class.getName());
    private static final int VISITS_PER_EVENT = 500;

    /** A fold has hundreds of events, and on SQL each write waits for its turn among the batches of visits. */
    private static final int VISIT_EVENTS_PER_WRITE = 32;

    /**
     * The types of event that one webhook asks for, and its log.
     *
     * @param wake is run once some are in its log
     */
    public record Subscription(Log log, Set<EventType> types, Runnable wake) {}

    private record Outlet(LogWriter writer, Set<EventType> types, Runnable wake) {
        void write() {
            writer.write();
            wake.run();
        }
    }

    private final Store store;
    private final Clock clock;
    private final ShortenerListener listener;
    private final Set<EventType> heard;
    private final Outlet audit;
    private final Outlet auditOfStrangers;
    private final Batcher<List<Outlet>, Boolean> writes;
    private volatile Map<Log, Outlet> webhooks = Map.of();
    private volatile Set<EventType> wanted;

    public Events(Store store, Workers workers, CoreSettings settings) {
        this.store = store;
        this.clock = settings.clock();
        this.listener = settings.listener();
        this.heard = Set.copyOf(listener.events());
        this.wanted = heard;
        this.audit = new Outlet(new LogWriter(store, Log.AUDIT, clock), Set.of(), () -> {});
        this.auditOfStrangers = new Outlet(new LogWriter(store, Log.AUDIT_OF_STRANGERS, clock), Set.of(), () -> {});
        this.writes = workers.batcher("events", batch -> {
            batch.stream().flatMap(List::stream).distinct().forEach(Outlet::write);
            return Collections.nCopies(batch.size(), true);
        });
    }

    /** Replaces all subscriptions. */
    public synchronized void subscribe(List<Subscription> subscriptions) {
        Map<Log, Outlet> outlets = new HashMap<>();
        Set<EventType> types = new HashSet<>(heard);
        for (Subscription each : subscriptions) {
            Outlet before = webhooks.get(each.log());
            LogWriter writer = before == null ? new LogWriter(store, each.log(), clock) : before.writer();
            outlets.put(each.log(), new Outlet(writer, each.types(), each.wake()));
            types.addAll(each.types());
        }
        webhooks = outlets;
        wanted = types;
    }

    /** Whether a webhook or the listener wants such events. */
    public boolean wants(EventType type) {
        return wanted.contains(type);
    }

    /** Returns once the event is in the store, or is held because the store is failing. */
    public void tell(EventDraft draft) {
        distribute(draft).forEach(Outlet::write);
    }

    /** As {@link #tell}, without blocking. It never fails: what a full queue leaves unwritten, {@link #retry} writes. */
    public CompletableFuture<Boolean> tellAsync(EventDraft draft) {
        List<Outlet> outlets = distribute(draft);
        return outlets.isEmpty()
                ? completedFuture(true)
                : writes.submit(outlets).exceptionally(failure -> false);
    }

    /** Writes the events that are held. */
    public void retry() {
        Stream.concat(Stream.of(audit, auditOfStrangers), webhooks.values().stream())
                .forEach(outlet -> outlet.writer().retry());
    }

    @Override
    public boolean wantsVisits() {
        return wants(EventType.LINK_VISITED);
    }

    /** Makes events of a fold's visits. Their ids follow from the fold, so they are the same if it is fed again. */
    @Override
    public void feed(String fold, Consumer<Taker> visits) {
        List<VisitCount> some = new ArrayList<>();
        Set<Outlet> unwritten = new HashSet<>();
        AtomicInteger told = new AtomicInteger();
        Runnable tellSome = () -> {
            EventDraft draft = EventDraft.of(EventType.LINK_VISITED, Caller.NOBODY)
                    .counting(List.copyOf(some))
                    .identifiedBy(fold + " " + told.incrementAndGet());
            some.clear();
            unwritten.addAll(distribute(draft));
            if (told.get() % VISIT_EVENTS_PER_WRITE == 0) {
                unwritten.forEach(Outlet::write);
            }
        };
        visits.accept((code, who, count) -> {
            some.add(EventFormat.visitCount(code, count, who));
            if (some.size() == VISITS_PER_EVENT) {
                tellSome.run();
            }
        });
        if (!some.isEmpty()) {
            tellSome.run();
        }
        unwritten.forEach(Outlet::write);
    }

    /** Tells the listener, and hands the event to the writers of the logs that it belongs in. */
    private List<Outlet> distribute(EventDraft draft) {
        EventType type = draft.type();
        Event event = draft.toEvent(clock.instant(), wants(type));
        List<Outlet> outlets = webhooks.values().stream()
                .filter(outlet -> outlet.types().contains(type))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!outlets.isEmpty()) {
            byte[] whole = EventFormat.toBytes(event);
            outlets.forEach(outlet -> outlet.writer().add(whole));
        }
        if (type.isAudited() && store.logs().isPresent()) {
            Outlet log = draft.isByStranger() ? auditOfStrangers : audit;
            log.writer().add(EventFormat.toBytes(EventFormat.forAudit(event)));
            outlets.add(0, log);
        }
        if (heard.contains(type)) {
            tellListener(event);
        }
        return outlets;
    }

    private void tellListener(Event event) {
        try {
            listener.happened(event);
        } catch (RuntimeException e) {
            LOG.log(
                    Level.ERROR,
                    "The listener failed on an event of the type "
                            + event.type().id() + ".",
                    e);
        }
    }
}
