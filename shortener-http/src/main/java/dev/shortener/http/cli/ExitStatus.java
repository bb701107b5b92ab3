package dev.shortener.http.cli;

final class ExitStatus {
    static final int OK = 0;

    /** The command was understood, and refused or done only in part. */
    static final int REFUSED = 1;

    /** An argument or a setting is wrong. */
    static final int USAGE = 2;

    /** The store, the port or a file cannot be used, or the process can no longer serve. */
    static final int UNAVAILABLE = 3;

    private ExitStatus() {}
}
