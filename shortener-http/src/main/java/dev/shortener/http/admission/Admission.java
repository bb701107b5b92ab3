package dev.shortener.http.admission;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Shares out connections, memory and disk by one rule: when one of them runs out, the connection that has kept the
 * service waiting longest gives way. One whose request is being worked on never does, so if there is no other, the
 * newcomer is refused. Thread-safe.
 */
public final class Admission {
    /** A connection that holds more than this cannot have the last quarter of the memory, which is kept for the others. */
    static final int SMALL = 16 * 1024;

    /** What connections hold, in bytes. */
    public enum Resource {
        MEMORY,
        DISK
    }

    /** A connection, as the rule sees it. Any thread may call it, under a lock, so it must return at once. */
    public interface Holder {
        /** Whether it waits for its client to send or to read, and not for the service. */
        boolean waitsForClient();

        /** Lets go of the bytes that it holds. */
        void dropBytes();

        void disconnect();
    }

    private final Capacity capacity;
    private final AtomicLongArray used = new AtomicLongArray(Resource.values().length);

    /** In the order in which their waits began. */
    private final Set<Share> shares = new LinkedHashSet<>();

    public Admission(Capacity capacity) {
        this.capacity = capacity;
    }

    /** Counts a new connection. It is disconnected itself if the service is full of requests that it is working on. */
    public synchronized Share admit(Holder holder) {
        Share share = new Share(holder);
        shares.add(share);
        if (shares.size() > capacity.connections()) {
            Share longest = shares.stream()
                    .filter(each -> each.holder.waitsForClient())
                    .findFirst()
                    .orElse(share);
            shares.remove(longest);
            longest.holder.disconnect();
        }
        return share;
    }

    public synchronized int connections() {
        return shares.size();
    }

    public long used(Resource resource) {
        return used.get(resource.ordinal());
    }

    private synchronized boolean makeRoom(Resource resource, long limit, Share asking) {
        for (Share share : shares) {
            if (used(resource) <= limit) {
                break;
            }
            if (share != asking && share.held.get(resource.ordinal()) > 0 && share.holder.waitsForClient()) {
                share.record(resource, 0);
                share.holder.dropBytes();
            }
        }
        return used(resource) <= limit;
    }

    /** What one connection holds. */
    public final class Share {
        private final Holder holder;
        private final AtomicLongArray held = new AtomicLongArray(Resource.values().length);

        private Share(Holder holder) {
            this.holder = holder;
        }

        /**
         * Records how much the connection holds now, and has others give way if that is too much.
         *
         * @return false if there is no room all the same, so that it must let go
         */
        public boolean hold(Resource resource, long bytes) {
            long limit = limit(resource, bytes);
            return record(resource, bytes) <= 0 || used(resource) <= limit || makeRoom(resource, limit, this);
        }

        /** Makes it the last to give way, since its client has just done its part. */
        public void restartWait() {
            synchronized (Admission.this) {
                if (shares.remove(this)) {
                    shares.add(this);
                }
            }
        }

        /** Frees its place among the connections. Its bytes count until it holds none. */
        public void leave() {
            synchronized (Admission.this) {
                shares.remove(this);
            }
        }

        private long limit(Resource resource, long bytes) {
            return switch (resource) {
                case MEMORY -> bytes <= SMALL ? capacity.memory() : capacity.memory() / 4 * 3;
                case DISK -> capacity.disk();
            };
        }

        /** Gives the growth. */
        private long record(Resource resource, long bytes) {
            long growth = bytes - held.getAndSet(resource.ordinal(), bytes);
            if (growth != 0) {
                used.addAndGet(resource.ordinal(), growth);
            }
            return growth;
        }
    }
}
