package dev.shortener.internal.visit;

import dev.shortener.internal.work.HashClient;
import dev.shortener.internal.work.WorkQueue;

/**
 * A visit that came from a form, and may come again from a second click.
 *
 * @param arrived the millisecond at which it came, before it waited for the hash of its password
 */
record SentForm(String id, HashClient client, long arrived, PendingVisit visit) implements WorkQueue.Item {
    @Override
    public long postedAt() {
        return visit.postedAt();
    }

    @Override
    public void fail(RuntimeException cause) {
        visit.fail(cause);
    }
}
