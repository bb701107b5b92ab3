package dev.shortener.it.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What a service must do while its store is out, whatever the cause. */
final class Outages {
    /** Leaves room for a busy machine, but not for waiting out one timeout after another. */
    private static final Duration PROMPTLY = Instance.TIMEOUT.multipliedBy(3);

    private Outages() {}

    /** Cached links redirect, while creates, a link with a limit and the health check get 503. */
    static void assertCarriesOn(Load load, String limitedLink) {
        load.awaitHealth(503);
        load.awaitRedirects();
        assertRefusedPromptly(List.of(
                () -> load.create(load.newTarget(), ""),
                () -> load.visit(limitedLink),
                () -> load.admin().get("/health")));
        assertThat(load.admin().get("/health/liveness").status()).isEqualTo(200);
    }

    /** As {@link #assertCarriesOn}, for a store that answers no read either. */
    static void assertCarriesOnWithoutStore(Load load, String limitedLink, String unvisitedLink) {
        assertCrowdIsRefusedPromptly(() -> load.admin().get("/summary"));
        assertCarriesOn(load, limitedLink);
        assertRefusedPromptly(() -> load.visit(unvisitedLink));
        assertThat(load.told.failedVisits).containsOnlyKeys(limitedLink, unvisitedLink);
    }

    /** Many more at once than the service has threads to wait for the store with. */
    static void assertCrowdIsRefusedPromptly(Supplier<Reply> request) {
        assertRefusedPromptly(IntStream.range(0, 160).mapToObj(i -> request).toList());
    }

    static void assertRefusedPromptly(List<Supplier<Reply>> requests) {
        List<CompletableFuture<Void>> checks = requests.stream()
                .map(request -> CompletableFuture.runAsync(() -> assertRefusedPromptly(request), Load.NEW_THREAD))
                .toList();
        CompletableFuture.allOf(checks.toArray(CompletableFuture<?>[]::new)).join();
    }

    static void assertRefusedPromptly(Supplier<Reply> request) {
        long start = System.nanoTime();
        Reply reply = request.get();
        assertThat(Duration.ofNanos(System.nanoTime() - start))
                .as("the wait for %s", reply)
                .isLessThan(PROMPTLY);
        assertThat(reply.status()).as("%s", reply).isEqualTo(503);
        assertThat(reply.text("code")).isEqualTo("store-unavailable");
        assertThat(reply.header("Retry-After")).isNotNull();
    }
}
