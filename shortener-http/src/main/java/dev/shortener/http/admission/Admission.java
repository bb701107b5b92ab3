package dev.shortener.http.admission;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Shares out connections, memory and disk by one rule: when one of them runs out, the connection that has kept the
 * service waiting longest gives way. One whose request is being worked on never does, so if there is no other, the
 * newcomer is refused. Thread-safe.
 */
public final class Admission {
    /** What an ordinary request takes. It is never refused for that, so only the number of connections bounds it. */
    static final int SMALL = 8 * 1024;

    /** What an idle connection takes. Closing it would free too little to be worth it. */
    private static final int NEGLIGIBLE = 2 * 1024;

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
    private final Totals held = new Totals();

    /** The same, less what has been told to give way. A busy event loop can take a while to let go of that. */
    private final Totals staying = new Totals();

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

    /** Has the longest waiting give way, unless the one who asks would be refused all the same. */
    private synchronized boolean makeRoom(Resource resource, long limit, Share asking) {
        long lacking = staying.get(resource) - limit;
        List<Share> givingWay = new ArrayList<>();
        for (Share share : shares) {
            if (lacking <= 0) {
                break;
            }
            long bytes = share.ownStaying.get(resource);
            if (share != asking && bytes > NEGLIGIBLE && share.holder.waitsForClient()) {
                givingWay.add(share);
                lacking -= bytes;
            }
        }
        if (lacking > 0 && asking.ownHeld.get(resource) > SMALL) {
            return false;
        }
        for (Share share : givingWay) {
            staying.add(resource, share.ownStaying.set(resource, 0));
            share.holder.dropBytes();
        }
        return lacking <= 0;
    }

    /** What one connection holds. Only that connection's thread calls it. */
    public final class Share {
        private final Holder holder;
        private final Totals ownHeld = new Totals();
        private final Totals ownStaying = new Totals();

        private Share(Holder holder) {
            this.holder = holder;
        }

        /**
         * Records how much the connection holds now, and has others give way if that is too much. Large holders get three
         * quarters of a resource. The rest is for small ones, and for those who are still letting go.
         *
         * @return false if it has grown and there is no room all the same, so that it must let go at once
         */
        public boolean hold(Resource resource, long bytes) {
            long growth = ownHeld.set(resource, bytes);
            held.add(resource, growth);
            staying.add(resource, ownStaying.set(resource, bytes));
            if (growth <= 0) {
                return true;
            }
            long all = resource == Resource.MEMORY ? capacity.memory() : capacity.disk();
            long limit = bytes <= SMALL ? all : all / 4 * 3;
            boolean room = staying.get(resource) <= limit || makeRoom(resource, limit, this);
            return bytes <= SMALL || (room && held.get(resource) <= all);
        }

        /** Makes it the last to give way, since its client has just done its part. */
        public void restartWait() {
            synchronized (Admission.this) {
                if (shares.remove(this)) {
                    shares.add(this);
                }
            }
        }

        /** Frees its place among the connections. Its bytes are on their way out, and count until it holds none. */
        public void leave() {
            synchronized (Admission.this) {
                shares.remove(this);
            }
            for (Resource resource : Resource.values()) {
                staying.add(resource, ownStaying.set(resource, 0));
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

        /** Gives the growth. */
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
