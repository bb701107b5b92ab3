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
     * Retries opening while the store is not ready, up to the time limit. Any other failure is thrown at once.
     *
     * @param log receives a message whenever the reason for waiting changes
     */
    static <T> T open(Supplier<T> opening, Duration limit, Consumer<String> log) {
        long deadline = System.nanoTime() + limit.toNanos();
        String lastLogged = "";
        while (true) {
            try {
                return opening.get();
            } catch (StoreUnavailableException e) {
                if (e.reason() != Reason.NOT_READY || System.nanoTime() - deadline >= 0) {
                    throw e;
                }
                if (!e.getMessage().equals(lastLogged)) {
                    lastLogged = e.getMessage();
                    log.accept(
                            "Waiting for the store, for up to " + limit.toSeconds() + " seconds in all. " + lastLogged);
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
