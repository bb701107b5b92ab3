package dev.shortener.internal.visit;

import dev.shortener.internal.work.Client;
import dev.shortener.internal.work.Mailbox;

/**
 * A visit that came from a form, and may come again from a second click.
 *
 * @param arrived the millisecond at which it came, before it waited for the hash of its password
 */
record SentForm(String id, Client client, long arrived, PendingVisit visit) implements Mailbox.Letter {
    @Override
    public long postedAt() {
        return visit.postedAt();
    }

    @Override
    public void fail(RuntimeException cause) {
        visit.fail(cause);
    }
}
