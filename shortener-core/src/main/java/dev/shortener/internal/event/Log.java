package dev.shortener.internal.event;

import dev.shortener.store.LogRepository;

/** One of the store's logs. Its name is part of the stored format. */
public record Log(String name, LogRepository.Bound bound) {
    /** What keys and people did. */
    static final Log AUDIT = new Log("audit", 100_000, 64);

    /** What anyone can cause, which so cannot push the rest out. */
    static final Log AUDIT_OF_STRANGERS = new Log("audit-strangers", 10_000, 8);

    /** What came with backups, which is older than the rest, and cannot push it out either. */
    public static final Log AUDIT_RESTORED = new Log("audit-restored", 110_000, 72);

    private Log(String name, int entries, long megabytes) {
        this(name, new LogRepository.Bound(entries, megabytes << 20));
    }

    /** The events that wait for a webhook. */
    public static Log ofWebhook(String id) {
        return new Log("webhook-" + id, 100_000, 32);
    }
}
