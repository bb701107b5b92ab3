package dev.shortener.http.boot;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Waits for a store that is starting along with the service, or is too busy to answer. */
final class StoreWait {

    private static final Duration PAUSE = Duration.ofMillis(500);

    private StoreWait() {}

    /**
     * Tries to open until the time is up, or until a failure that waiting cannot mend.
     *
     * @param log hears of each new cause
     */
    static <T> T open(Supplier<T> opening, Duration limit, Consumer<String> log) {
        long deadline = System.nanoTime() + limit.toNanos();
        String said = "";
        while (true) {
            try {
                return opening.get();
            } catch (StoreUnavailableException e) {
                if (e.reason() != Reason.NOT_READY || System.nanoTime() - deadline >= 0) {
                    throw e;
                }
                if (!e.getMessage().equals(said)) {
                    said = e.getMessage();
                    log.accept("Waiting for the store, for up to " + limit.toSeconds() + " seconds in all. " + said);
                }
                pause(PAUSE);
            }
        }
    }

    static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoreUnavailableException("The wait for the store was interrupted.", e);
        }
    }
}
