package dev.shortener.spring;

import dev.shortener.ShortenerListener;
import dev.shortener.event.Event;
import dev.shortener.event.EventType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells each of several listeners, since a shortener takes one. */
final class AllListeners implements ShortenerListener {
    private final List<ShortenerListener> listeners;
    private final Map<EventType, List<ShortenerListener>> byType = new EnumMap<>(EventType.class);

    AllListeners(List<ShortenerListener> listeners) {
        this.listeners = listeners;
        for (ShortenerListener listener : listeners) {
            listener.events()
                    .forEach(type -> byType.computeIfAbsent(type, first -> new ArrayList<>())
                            .add(listener));
        }
    }

    @Override
    public void batchCounted(int visits) {
        listeners.forEach(listener -> listener.batchCounted(visits));
    }

    @Override
    public void cacheHit() {
        listeners.forEach(ShortenerListener::cacheHit);
    }

    @Override
    public void cacheMissed() {
        listeners.forEach(ShortenerListener::cacheMissed);
    }

    @Override
    public void storeFailed() {
        listeners.forEach(ShortenerListener::storeFailed);
    }

    @Override
    public void linkCreated() {
        listeners.forEach(ShortenerListener::linkCreated);
    }

    @Override
    public void webhookFailed() {
        listeners.forEach(ShortenerListener::webhookFailed);
    }

    @Override
    public Set<EventType> events() {
        return byType.keySet();
    }

    @Override
    public void happened(Event event) {
        byType.getOrDefault(event.type(), List.of()).forEach(listener -> listener.happened(event));
    }
}
