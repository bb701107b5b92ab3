package dev.shortener.http.admission;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Admission control for connections, memory and disk. When one of these runs out, the connection that has kept the
 * service waiting longest is evicted; a connection whose request is being processed never is, so if there is no other
 * to evict, the new connection or request is refused. Thread-safe.
 */
public final class Admission {
    /**
     * The bytes that an ordinary request takes. A connection that holds no more is never refused for its size, so only
     * the limit on connections bounds their total.
     */
    static final int SMALL = 8 * 1024;

    /** The bytes that an idle connection takes. Evicting a connection that holds no more would free too little. */
    private static final int NEGLIGIBLE = 2 * 1024;

    /** What connections hold, in bytes. */
    public enum Resource {
        MEMORY,
        DISK
    }

    /**
     * A connection that can be evicted. Any thread may call these methods while holding the admission's lock, so they
     * must not block.
     */
    public interface Holder {
        /** Whether the connection is waiting for its client to send or to read, and not for the service. */
        boolean waitsForClient();

        /** Asks the connection to release its bytes, which it may do later, on its event loop. */
        void dropBytes();

        void disconnect();
    }

    private final Capacity capacity;
    private final Totals held = new Totals();

    /**
     * The bytes in {@link #held}, less those of connections that are evicted or closed. A busy event loop can take a
     * while to release the latter.
     */
    private final Totals retained = new Totals();

    /** The open connections, with the one that has waited longest for its client first. */
    private final Set<Share> shares = new LinkedHashSet<>();

    public Admission(Capacity capacity) {
        this.capacity = capacity;
    }

    /**
     * Registers a new connection. Past the limit, the connection that has waited longest for its client is closed, or
     * the new connection if no other is waiting.
     */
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

    /**
     * Evicts the longest-waiting connections until the total is within the limit, and tells whether that succeeded.
     * Nothing is evicted if the asking connection would still be refused afterwards.
     */
    private synchronized boolean makeRoom(Resource resource, long limit, Share asking) {
        long shortfall = retained.get(resource) - limit;
        List<Share> evicted = new ArrayList<>();
        for (Share share : shares) {
            if (shortfall <= 0) {
                break;
            }
            long bytes = share.ownRetained.get(resource);
            if (share != asking && bytes > NEGLIGIBLE && share.holder.waitsForClient()) {
                evicted.add(share);
                shortfall -= bytes;
            }
        }
        if (shortfall > 0 && asking.ownHeld.get(resource) > SMALL) {
            return false;
        }
        for (Share share : evicted) {
            retained.add(resource, share.ownRetained.set(resource, 0));
            share.holder.dropBytes();
        }
        return shortfall <= 0;
    }

    /** The bytes that one connection holds. Only that connection's event loop calls these methods. */
    public final class Share {
        private final Holder holder;
        private final Totals ownHeld = new Totals();
        private final Totals ownRetained = new Totals();

        private Share(Holder holder) {
            this.holder = holder;
        }

        /**
         * Records how many bytes the connection holds now, and evicts others if the total is too high. Connections that
         * hold more than {@link #SMALL} may fill three quarters of a resource. The rest is reserved for small
         * connections, and for evicted ones that have yet to release their bytes.
         *
         * @return false if the connection has grown and eviction made no room, in which case it must release its bytes
         *     at once
         */
        public boolean hold(Resource resource, long bytes) {
            long growth = ownHeld.set(resource, bytes);
            held.add(resource, growth);
            retained.add(resource, ownRetained.set(resource, bytes));
            if (growth <= 0) {
                return true;
            }
            long all = resource == Resource.MEMORY ? capacity.memory() : capacity.disk();
            long limit = bytes <= SMALL ? all : all / 4 * 3;
            boolean room = retained.get(resource) <= limit || makeRoom(resource, limit, this);
            return bytes <= SMALL || (room && held.get(resource) <= all);
        }

        /**
         * Moves the connection to the end of the eviction order, because its client has made progress or got a reply.
         */
        public void restartWait() {
            synchronized (Admission.this) {
                if (shares.remove(this)) {
                    shares.add(this);
                }
            }
        }

        /**
         * Frees a closed connection's slot. Its bytes count as held until it reports zero, but no longer cause
         * evictions.
         */
        public void leave() {
            synchronized (Admission.this) {
                shares.remove(this);
            }
            for (Resource resource : Resource.values()) {
                retained.add(resource, ownRetained.set(resource, 0));
            }
        }
    }

    /** Bytes of each resource. */
    private static final class Totals {
        private final AtomicLong memory = new AtomicLong();
        private final AtomicLong disk = new AtomicLong();

        private AtomicLong of(Resource resource) {
            return resource == Resource.MEMORY ? memory : disk;
        }

        long get(Resource resource) {
            return of(resource).get();
        }

        /** Sets the total, and returns the new value minus the old. */
        long set(Resource resource, long value) {
            return get(resource) == value ? 0 : value - of(resource).getAndSet(value);
        }

        void add(Resource resource, long growth) {
            if (growth != 0) {
                of(resource).addAndGet(growth);
            }
        }
    }
}
