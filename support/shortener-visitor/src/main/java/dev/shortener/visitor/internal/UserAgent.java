package dev.shortener.visitor.internal;

import static dev.shortener.visit.Visitor.UNKNOWN;

/** What a {@code User-Agent} header says, in the names that statistics use. */
public record UserAgent(boolean bot, String browser, String system, String device) {
    static final UserAgent UNNAMED = new UserAgent(false, UNKNOWN, UNKNOWN, UNKNOWN);
}
