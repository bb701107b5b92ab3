package dev.shortener.http.access;

import dev.shortener.http.request.NettyRequests;
import dev.shortener.visitor.ClientAddresses;
import dev.shortener.visitor.GuessThrottle;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs a route's check of a key or token through the {@link GuessThrottle}, as a guess by the request's client. */
@Singleton
public final class KeyThrottle {
    private final ClientAddresses addresses;
    private final GuessThrottle guesses;

    KeyThrottle(ClientAddresses addresses, GuessThrottle guesses) {
        this.addresses = addresses;
        this.guesses = guesses;
    }

    public <T> T check(HttpRequest<?> request, Supplier<T> check) {
        return guesses.tryKey(NettyRequests.client(request, addresses), check);
    }

    <T> CompletableFuture<T> checkAsync(HttpRequest<?> request, Supplier<CompletableFuture<T>> check) {
        return guesses.tryKeyAsync(NettyRequests.client(request, addresses), check);
    }
}
