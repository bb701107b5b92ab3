package dev.shortener.http.admission;

/**
 * How long one connection may keep the service waiting: 30 seconds for a request's head, and for each 64 KiB of a body
 * or a reply; 5 minutes between requests. Time is measured in ticks of a timer, so that no request has to read the
 * clock.
 */
public final class Deadline {
    public static final int TICK_SECONDS = 2;

    private static final int STEP_BYTES = 64 * 1024;
    private static final int STEP_TICKS = 30 / TICK_SECONDS;
    private static final int IDLE_TICKS = 300 / TICK_SECONDS;

    private boolean betweenRequests = true;
    private long bytes;
    private int ticks;

    /**
     * Counts bytes from the client, and tells whether they restarted the timeout, as a request's first bytes always do.
     */
    public boolean received(int size) {
        if (!betweenRequests) {
            return moved(size);
        }
        betweenRequests = false;
        restart();
        return true;
    }

    /** Counts bytes sent or received, and tells whether they completed 64 KiB and so restarted the timeout. */
    public boolean moved(long size) {
        bytes += size;
        if (bytes < STEP_BYTES) {
            return false;
        }
        restart();
        return true;
    }

    public void answered() {
        betweenRequests = true;
        restart();
    }

    /** Counts a tick, and tells whether the client's time is up. */
    public boolean passes(boolean waitsForClient, boolean hasUnreadReply) {
        ticks = waitsForClient ? ticks + 1 : 0;
        return ticks > (betweenRequests && !hasUnreadReply ? IDLE_TICKS : STEP_TICKS);
    }

    private void restart() {
        bytes = 0;
        ticks = 0;
    }
}
