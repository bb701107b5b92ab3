package dev.shortener.link;

/**
 * What some links add up to. Those that are deleted or gone are not among them.
 *
 * @param activeLinks those that have not expired
 * @param complete false if the time ran out, after 10 seconds; these are then the numbers of the newest links
 */
public record LinkSum(long links, long activeLinks, long visitors, boolean complete) {}
