package dev.shortener.http.access;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Credentials;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.http.request.NettyRequests;
import io.micronaut.core.annotation.AnnotationMetadata;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.web.router.RouteAttributes;
import io.micronaut.web.router.RouteInfo;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Checks the key of every request that has a route, and turns away those without one unless the route is {@link Open}. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
final class KeyFilter {
    static final String CALLER = Caller.class.getName();

    private final Credentials credentials;
    private final KeyThrottle guesses;

    KeyFilter(Shortener shortener, KeyThrottle guesses) {
        this.credentials = shortener.credentials();
        this.guesses = guesses;
    }

    @RequestFilter
    CompletableFuture<HttpRequest<?>> admit(HttpRequest<?> request) {
        AnnotationMetadata route = RouteAttributes.getRouteInfo(request)
                .map(RouteInfo::getAnnotationMetadata)
                .orElse(null);
        if (route == null || !route.booleanValue(Open.class, "readsKey").orElse(true)) {
            return completedFuture(request);
        }
        Optional<String> key = NettyRequests.headersOf(request).key();
        if (key.isPresent()) {
            return NettyRequests.onEventLoop(
                            request, guesses.checkAsync(request, () -> credentials.authenticateAsync(key.get())))
                    .thenApply(caller -> {
                        request.setAttribute(CALLER, caller);
                        return request;
                    });
        }
        if (!route.hasAnnotation(Open.class)) {
            throw new ShortenerException(
                    Problem.UNAUTHORIZED,
                    "This needs a key, in \"Authorization: Bearer KEY\" or \"X-Api-Key: KEY\". A link's token is the key to that link.");
        }
        return completedFuture(request);
    }
}
