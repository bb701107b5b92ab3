package dev.shortener.internal.work;

import dev.shortener.StoreUnavailableException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A bounded queue and the one thread that empties it. The thread starts with the first item. */
public final class WorkQueue<T extends WorkQueue.Item> {
    private static final int CAPACITY = 8192;
    private static final long MAX_WAIT_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** A piece of work whose result a caller waits for. */
    public interface Item {
        /** When it was posted, by {@link System#nanoTime()}. */
        long postedAt();

        void fail(RuntimeException cause);
    }

    private final ArrayDeque<T> items = new ArrayDeque<>();
    private final Thread thread;
    private boolean started;
    private boolean closed;

    /** The reader calls {@link #take} until that comes back empty. */
    public WorkQueue(String name, Runnable reader) {
        this.thread = Threads.daemon(name, reader);
    }

    /**
     * Adds an item.
     *
     * @throws StoreUnavailableException if the queue is full or closed
     */
    public synchronized void post(T item) {
        if (closed) {
            throw shuttingDown();
        }
        if (items.size() >= CAPACITY) {
            throw overloaded();
        }
        items.add(item);
        if (!started) {
            started = true;
            thread.start();
        } else if (items.size() == 1) {
            notifyAll();
        }
    }

    /**
     * Waits for an item and takes up to {@code limit}. One that has waited so long that the store is plainly not
     * keeping up is failed instead.
     *
     * @return empty only once the queue is closed and has nothing left
     */
    public List<T> take(int limit) {
        List<T> fresh = List.of();
        while (fresh.isEmpty() && awaitItem()) {
            fresh = poll(limit);
        }
        return fresh;
    }

    /** As {@link #take}, without waiting. */
    public List<T> poll(int limit) {
        List<T> taken = remove(limit);
        long now = System.nanoTime();
        int stale = 0;
        while (stale < taken.size() && now - taken.get(stale).postedAt() > MAX_WAIT_NANOS) {
            taken.get(stale++).fail(overloaded());
        }
        return stale == 0 ? taken : taken.subList(stale, taken.size());
    }

    /** Takes everything, however long it has waited. */
    public List<T> drain() {
        return remove(CAPACITY);
    }

    /** Returns items that were taken but did not fit, ahead of the rest. */
    public synchronized void putBack(List<T> unread) {
        for (int i = unread.size() - 1; i >= 0; i--) {
            items.addFirst(unread.get(i));
        }
    }

    public synchronized int size() {
        return items.size();
    }

    public synchronized boolean isClosed() {
        return closed;
    }

    /** Refuses new items from now on. */
    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    /** Waits until the reader has finished, which it does once the queue is closed and empty. */
    public void awaitEnd() {
        Threads.join(thread);
    }

    public static StoreUnavailableException shuttingDown() {
        return new StoreUnavailableException("The shortener is shutting down.");
    }

    public static StoreUnavailableException overloaded() {
        return new StoreUnavailableException("More requests are waiting than can be served. Try again shortly.");
    }

    private synchronized List<T> remove(int limit) {
        List<T> taken = new ArrayList<>(Math.min(limit, items.size()));
        while (taken.size() < limit && !items.isEmpty()) {
            taken.add(items.remove());
        }
        return taken;
    }

    private synchronized boolean awaitItem() {
        while (items.isEmpty() && !closed) {
            try {
                wait();
            } catch (InterruptedException e) {
                closed = true;
            }
        }
        return !items.isEmpty();
    }
}
