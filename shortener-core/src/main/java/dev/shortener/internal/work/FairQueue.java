package dev.shortener.internal.work;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A bounded queue in which clients take turns, and each client's items keep their order. Not thread-safe. */
final class FairQueue<T> {
    private final int capacity;

    /** In the order of their turns. A client with nothing waiting has no entry. */
    private final Map<String, Deque<T>> clients = new LinkedHashMap<>();

    private @Nullable String servedLast;
    private int size;

    FairQueue(int capacity) {
        this.capacity = capacity;
    }

    /**
     * Adds an item. In a full queue the client who holds the most gives up their newest, unless the newcomer would then
     * hold more than they do.
     *
     * @return the item that is left without a place, which may be this one; null if there was room
     */
    @Nullable
    T add(String client, T item) {
        T displaced = null;
        if (size == capacity) {
            Deque<T> longest = Collections.max(clients.values(), Comparator.comparingInt(Deque::size));
            Deque<T> own = clients.get(client);
            if (longest.size() <= (own == null ? 0 : own.size()) + 1) {
                return item;
            }
            displaced = longest.removeLast();
            size--;
        }
        clients.computeIfAbsent(client, unused -> new ArrayDeque<>()).add(item);
        size++;
        return displaced;
    }

    /** Takes the oldest item of the client whose turn it is; null if the queue is empty. */
    @Nullable
    T poll() {
        if (size == 0) {
            return null;
        }
        // The last client goes to the back only now, behind those who came while it was being served.
        Deque<T> rest = clients.remove(servedLast);
        if (rest != null) {
            clients.put(servedLast, rest);
        }
        Map.Entry<String, Deque<T>> next = clients.entrySet().iterator().next();
        servedLast = next.getKey();
        T item = next.getValue().remove();
        if (next.getValue().isEmpty()) {
            clients.remove(servedLast);
        }
        size--;
        return item;
    }
}
