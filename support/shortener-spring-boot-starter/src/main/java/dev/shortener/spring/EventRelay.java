package dev.shortener.spring;

import static java.util.Objects.requireNonNull;

import dev.shortener.ShortenerListener;
import dev.shortener.event.Event;
import dev.shortener.event.EventType;
import dev.shortener.store.Store;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.SmartLifecycle;

/**
 * Publishes the shortener's events to the application, in order and on one thread of its own. So a listener may be slow, or
 * call the shortener. Events wait until the application has started, since its listeners are not all known before that.
 */
final class EventRelay implements ShortenerListener, SmartLifecycle {
    static final int MAX_WAITING = 10_000;

    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(5);
    private static final System.Logger LOG = System.getLogger(EventRelay.class.getName());

    private final @Nullable Set<EventType> named;
    private final Supplier<Store> store;
    private final ApplicationEventPublisher publisher;
    private final BlockingQueue<Event> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
    private final AtomicLong dropped = new AtomicLong();
    private volatile @Nullable Thread thread;

    /** Without named types, it takes all that the store can tell of. */
    EventRelay(@Nullable Set<EventType> named, Supplier<Store> store, ApplicationEventPublisher publisher) {
        this.named = named;
        this.store = store;
        this.publisher = publisher;
    }

    @Override
    public Set<EventType> events() {
        if (named != null) {
            return named;
        }
        return store.get().reports().isPresent()
                ? EnumSet.allOf(EventType.class)
                : EnumSet.complementOf(EnumSet.of(EventType.LINK_VISITED));
    }

    @Override
    public void happened(Event event) {
        if (!waiting.offer(event)) {
            dropped.incrementAndGet();
        }
    }

    @Override
    public void start() {
        Thread relay = new Thread(this::relay, "shortener-events");
        relay.setDaemon(true);
        thread = relay;
        relay.start();
    }

    /** Lets the listeners finish the events that are waiting, for a few seconds. */
    @Override
    public void stop() {
        Thread relay = requireNonNull(thread);
        thread = null;
        try {
            relay.join(TIME_TO_FINISH.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (relay.isAlive()) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The application stops with " + waiting.size() + " events unpublished.");
            relay.interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return thread != null;
    }

    /** Stops after the shortener, whose last visits it still has to tell. */
    @Override
    public int getPhase() {
        return EarlyClose.PHASE - 1;
    }

    private void relay() {
        try {
            while (Thread.currentThread().equals(thread) || !waiting.isEmpty()) {
                Event event = waiting.poll(200, TimeUnit.MILLISECONDS);
                if (event != null) {
                    publish(event);
                }
                if (waiting.size() < MAX_WAITING / 2) {
                    reportDropped();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void publish(Event event) {
        try {
            publisher.publishEvent(event);
        } catch (RuntimeException e) {
            LOG.log(
                    System.Logger.Level.ERROR,
                    "A listener failed on an event of type " + event.type().id() + ".",
                    e);
        }
    }

    private void reportDropped() {
        long count = dropped.getAndSet(0);
        if (count > 0) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    count + " events were dropped, because their listeners were too slow.");
        }
    }
}
