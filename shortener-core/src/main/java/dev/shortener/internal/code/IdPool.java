package dev.shortener.internal.code;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.IdGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;

/** Ids for this instance, leased a block at a time. */
final class IdPool {
    private static final int BLOCK = 1000;

    private final IdGenerator ids;
    private final Batcher<Boolean, Long> leases;
    private long next;
    private long end;
    private volatile long leasedUpTo;

    IdPool(IdGenerator ids, Workers workers) {
        this.ids = ids;
        this.leases = workers.batcher("ids", waiting -> lease(waiting.size()));
    }

    CompletableFuture<Long> next() {
        OptionalLong id = take();
        return id.isPresent() ? completedFuture(id.getAsLong()) : leases.submit(true);
    }

    /** Gives up the rest of the block, which another instance may have been leased too. */
    synchronized void discard() {
        end = next;
    }

    /**
     * Tells the store how far this instance has leased. After a failover that lost writes, the store would otherwise
     * lease the same ids again, and short URLs that people already have would lead to new targets.
     */
    void reaffirm() {
        if (leasedUpTo > 0) {
            ids.advanceTo(leasedUpTo);
        }
    }

    private List<Long> lease(int count) {
        List<Long> leased = new ArrayList<>(count);
        while (leased.size() < count) {
            take().ifPresentOrElse(leased::add, () -> {
                reaffirm();
                refill(ids.lease(BLOCK));
            });
        }
        return leased;
    }

    private synchronized OptionalLong take() {
        return next < end ? OptionalLong.of(next++) : OptionalLong.empty();
    }

    private synchronized void refill(long first) {
        next = first;
        end = first + BLOCK;
        leasedUpTo = Math.max(leasedUpTo, end);
    }
}
