package dev.shortener.stats;

/** What a report can be narrowed by. Later releases may add constants. */
public enum Facet {
    BROWSER,
    SYSTEM,
    DEVICE,
    /** One host, as the breakdown of referrers names it. */
    REFERRER,
    /** All the hosts that {@link ReferrerSites#of} gives this name. */
    SITE,
    COUNTRY,
    /** The rule or the part of a split that took a visit, or {@code default}. */
    VARIANT
}
