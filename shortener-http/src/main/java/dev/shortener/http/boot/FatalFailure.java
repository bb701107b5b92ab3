package dev.shortener.http.boot;

import java.nio.charset.StandardCharsets;

/** Why the process can no longer serve. */
public enum FatalFailure {
    LOOP_ENDED("A thread that serves connections has ended."),
    LOOP_STUCK("A thread that serves connections is stuck."),
    NO_MEMORY("The heap is full. Give Java more with -Xmx.");

    @SuppressWarnings("ImmutableEnumChecker") // The array is never modified.
    private final byte[] line;

    FatalFailure(String cause) {
        line = ("Shortener cannot serve any more, and ends. " + cause + System.lineSeparator())
                .getBytes(StandardCharsets.US_ASCII);
    }

    /** Prints the cause on standard error. This allocates nothing, so it works with a full heap. */
    public void report() {
        System.err.write(line, 0, line.length);
        System.err.flush();
    }
}
