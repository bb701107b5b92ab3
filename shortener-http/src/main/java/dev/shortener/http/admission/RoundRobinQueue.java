package dev.shortener.http.admission;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;

/** A queue in which clients take turns, so that one who sends much delays only themselves. Thread-safe. */
public final class RoundRobinQueue<T> {
    /** How many a client may have waiting even in a full queue: a page and its files. */
    static final int ALWAYS = 8;

    private final int length;

    /** The client whose turn it is comes first. */
    private final Map<Object, Queue<T>> lines = new LinkedHashMap<>();

    private int size;

    public RoundRobinQueue(int length) {
        this.length = length;
    }

    /** False only for a client that is among those who fill the queue. */
    public synchronized boolean hasRoomFor(Object client) {
        Queue<T> line = lines.get(client);
        return size < length || line == null || line.size() < ALWAYS;
    }

    /** Takes the item in any case, so ask {@link #hasRoomFor} first. */
    public synchronized void add(Object client, T item) {
        lines.computeIfAbsent(client, unused -> new ArrayDeque<>(2)).add(item);
        size++;
    }

    /** Takes the next item. There must be one. */
    public synchronized T remove() {
        Map.Entry<Object, Queue<T>> first = lines.entrySet().iterator().next();
        T item = first.getValue().remove();
        size--;
        lines.remove(first.getKey());
        if (!first.getValue().isEmpty()) {
            lines.put(first.getKey(), first.getValue());
        }
        return item;
    }
}
