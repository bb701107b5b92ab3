package dev.shortener.it.database;

/** What a server's commits outlast. */
public enum Durability {
    /** A kill of the server, which is all that a test can do to it. It does not wait for the disk. */
    KILL,
    /** A power cut, as the server's own defaults promise. */
    POWER_CUT
}
