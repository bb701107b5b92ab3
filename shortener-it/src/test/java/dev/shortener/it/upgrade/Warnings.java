package dev.shortener.it.upgrade;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;

/** Catches what a store logs. */
final class Warnings {
    private Warnings() {}

    /** Runs the work, and returns the messages that the named logger was given meanwhile. */
    static List<String> during(String loggerName, Runnable work) {
        List<String> messages = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger(loggerName);
        logger.setFilter(entry -> !messages.add(entry.getMessage()));
        try {
            work.run();
        } finally {
            logger.setFilter(null);
        }
        return messages;
    }
}
