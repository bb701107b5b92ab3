package dev.shortener.http.api;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Shortener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.http.access.Open;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What monitors and crawlers ask. */
@Open
@Controller
@Tag(name = "Operations")
final class HealthController {
    private static final Logger LOG = LoggerFactory.getLogger(HealthController.class);
    private static final HealthReply UP = new HealthReply("UP");

    record HealthReply(String status) {}

    private final Shortener shortener;

    /**
     * Checks have their own thread, so that they never queue behind users' requests. Only one check runs at a time, and
     * the thread ends when idle.
     */
    private final Executor thread = Executors.newCachedThreadPool(new DefaultThreadFactory("health", true));

    private CompletableFuture<HealthReply> check = completedFuture(UP);

    HealthController(Shortener shortener) {
        this.shortener = shortener;
    }

    /**
     * Check that the store takes writes.
     *
     * @return It does.
     */
    @Get("/health")
    synchronized CompletableFuture<HealthReply> checkHealth() {
        // A check writes to every partition and needs no key, so requests that come during one share its result.
        if (check.isDone()) {
            boolean wasUp = !check.isCompletedExceptionally();
            check = CompletableFuture.supplyAsync(() -> checkStore(wasUp), thread);
        }
        return check.copy();
    }

    /**
     * Check that the process serves.
     *
     * @return It does, whatever the state of the store.
     */
    @Get("/health/liveness")
    HealthReply checkLiveness() {
        return UP;
    }

    /**
     * Read the rules for crawlers.
     *
     * @return The rules.
     */
    @Get(value = "/robots.txt", produces = MediaType.TEXT_PLAIN)
    String getRobots() {
        // Short links are not disallowed, or chat apps would show no previews of them.
        return "User-agent: *\nDisallow: /api/\nDisallow: /ui/\nDisallow: /info/\n";
    }

    private HealthReply checkStore(boolean wasUp) {
        try {
            shortener.checkHealth();
            return UP;
        } catch (StoreUnavailableException e) {
            if (wasUp) {
                LOG.warn("The health check failed: {}", e.getMessage());
            }
            throw e;
        }
    }
}
