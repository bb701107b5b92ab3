package dev.shortener.files;

import dev.shortener.store.Dimension;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** The names in a backup file. They never change; a release that needs others raises the version. */
final class BackupFormat {
    static final String NAME = "shortener-backup";

    /** The version that release 1.0.0 reads. */
    static final int FIRST_VERSION = 1;

    /** The newest version, which adds records, domains, detail, the link fields from {@code rules} on, and visits by variant. */
    static final int VERSION = 2;

    /** The field of a {@code counts} object for each dimension. */
    static final Map<Dimension, String> DIMENSIONS = Collections.unmodifiableMap(new EnumMap<>(Map.of(
            Dimension.BROWSER,
            "browsers",
            Dimension.SYSTEM,
            "systems",
            Dimension.DEVICE,
            "devices",
            Dimension.REFERRER,
            "referrers",
            Dimension.COUNTRY,
            "countries",
            Dimension.DAY,
            "days",
            Dimension.HOUR,
            "hours",
            Dimension.COUNTER,
            "counters",
            Dimension.CARRIED,
            "carried",
            Dimension.VARIANT,
            "variants")));

    private BackupFormat() {}
}
