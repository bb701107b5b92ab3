package dev.shortener.stats;

/**
 * The whole service in four numbers.
 *
 * @param visitors ever counted
 * @param links ever created
 * @param activeLinks those that exist and have not expired, even if they are used up, blocked or yet to start
 */
public record Summary(long visitors, long links, long activeLinks, long uniqueVisitors) {}
