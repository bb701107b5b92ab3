package dev.shortener.internal.event;

import dev.shortener.store.LogRepository;

/** One of the store's logs. Its name is part of the stored format. */
public record Log(String name, LogRepository.Bound bound) {
    /** What keys and people did. */
    static final Log AUDIT = new Log("audit", 100_000, 64);

    /** Events that anyone can cause. They have a log of their own, so that a flood of them pushes out no others. */
    static final Log AUDIT_OF_STRANGERS = new Log("audit-strangers", 10_000, 8);

    /** Events that came with backups. They are older than the store's own, and must not push those out. */
    public static final Log AUDIT_RESTORED = new Log("audit-restored", 110_000, 72);

    private Log(String name, int entries, long megabytes) {
        this(name, new LogRepository.Bound(entries, megabytes << 20));
    }

    /** The events that wait for a webhook. */
    public static Log ofWebhook(String id) {
        return new Log("webhook-" + id, 100_000, 32);
    }
}
