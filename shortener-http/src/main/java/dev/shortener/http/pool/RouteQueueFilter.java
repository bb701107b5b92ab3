package dev.shortener.http.pool;

import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.web.router.RouteAttributes;
import jakarta.inject.Named;

/**
 * Refuses a request whose route would find no room in its pool's queue. The pool cannot do that itself: Micronaut answers
 * an executor's refusal with 500, past the exception handlers.
 */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Order(Ordered.LOWEST_PRECEDENCE)
final class RouteQueueFilter {
    private final BlockingPool routes;

    RouteQueueFilter(@Named(BlockingPool.NAME) BlockingPool routes) {
        this.routes = routes;
    }

    @RequestFilter
    void admit(HttpRequest<?> request) {
        if (RouteAttributes.getRouteInfo(request)
                .filter(route -> route.getAnnotationMetadata().hasAnnotation(ExecuteOn.class))
                .isPresent()) {
            routes.requireRoom(request);
        }
    }
}
