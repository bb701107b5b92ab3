package dev.shortener.http.settings;

/** The values of the setting {@code store}. */
public enum StoreKind {
    MEMORY,
    EMBEDDED,
    SQL,
    JEDIS,
    REDISSON,
    SPRINGDATA
}
