package dev.shortener.http.api;

import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.http.access.CreateLimit;
import dev.shortener.http.request.NettyRequests;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkRequest;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Applies the rate limit and makes the link, for every route that makes a single one. It never blocks. */
@Singleton
public final class CreateHandler {
    private final Shortener shortener;
    private final CreateLimit limit;

    CreateHandler(Shortener shortener, CreateLimit limit) {
        this.shortener = shortener;
        this.limit = limit;
    }

    public CompletableFuture<CreatedLink> create(HttpRequest<?> request, Caller caller, LinkRequest link) {
        limit.take(request, caller);
        return NettyRequests.onEventLoop(
                request,
                shortener.links(caller).from(limit.client(request)).createAsync(link, idempotencyKey(request)));
    }

    static @Nullable String idempotencyKey(HttpRequest<?> request) {
        return request.getHeaders().get("Idempotency-Key");
    }
}
