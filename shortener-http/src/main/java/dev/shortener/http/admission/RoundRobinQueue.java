package dev.shortener.http.admission;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;

/**
 * A fair queue that serves its clients round-robin, so that a client with many items delays only its own. Thread-safe.
 */
public final class RoundRobinQueue<T> {
    /** How many items a client may have waiting even when the queue is full: enough for a page and its files. */
    static final int GUARANTEED_PER_CLIENT = 8;

    private final int length;

    /** Each client's items, with the client to be served next first. */
    private final Map<Object, Queue<T>> queues = new LinkedHashMap<>();

    private int size;

    public RoundRobinQueue(int length) {
        this.length = length;
    }

    /** Whether the client may add an item. False only if the queue is full and the client has its guaranteed share. */
    public synchronized boolean hasRoomFor(Object client) {
        Queue<T> queue = queues.get(client);
        return size < length || queue == null || queue.size() < GUARANTEED_PER_CLIENT;
    }

    /** Adds the item even if the queue is full, so call {@link #hasRoomFor} first. */
    public synchronized void add(Object client, T item) {
        queues.computeIfAbsent(client, unused -> new ArrayDeque<>(2)).add(item);
        size++;
    }

    /** Removes and returns the next item. The queue must not be empty. */
    public synchronized T remove() {
        Map.Entry<Object, Queue<T>> first = queues.entrySet().iterator().next();
        T item = first.getValue().remove();
        size--;
        queues.remove(first.getKey());
        if (!first.getValue().isEmpty()) {
            queues.put(first.getKey(), first.getValue());
        }
        return item;
    }
}
