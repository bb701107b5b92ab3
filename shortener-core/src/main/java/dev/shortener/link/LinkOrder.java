package dev.shortener.link;

/** How a list of links is sorted. Later releases may add constants. */
public enum LinkOrder {
    /** Newest first. */
    CREATED,
    /**
     * Most visitors first, and those that have none newest first. A link that is visited while the list is being paged
     * through can be missed, or come twice.
     */
    VISITORS
}
