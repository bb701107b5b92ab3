package dev.shortener.http.request;

import dev.shortener.http.admission.Body;
import dev.shortener.http.admission.BodyLimit;
import dev.shortener.http.admission.RoutedRequest;
import dev.shortener.visitor.ClientAddresses;
import io.micronaut.core.propagation.PropagatedContext;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.server.netty.NettyHttpRequest;
import io.netty.channel.ChannelFuture;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** What a route needs to know of the connection under a request. The one place that looks beneath Micronaut's types. */
public final class NettyRequests {
    private NettyRequests() {}

    public static InetAddress client(HttpRequest<?> request, ClientAddresses addresses) {
        return addresses.of(
                request.getRemoteAddress().getAddress(),
                new NettyHeaders(netty(request).getNativeRequest().headers()));
    }

    /** Moves what follows a result off the core's threads, which every other request is waiting for. */
    public static <T> CompletableFuture<T> onEventLoop(HttpRequest<?> request, CompletableFuture<T> result) {
        if (result.isDone()) {
            return result;
        }
        // The route may follow, and its pool finds the request in this context.
        PropagatedContext context = PropagatedContext.getOrEmpty();
        Executor loop = netty(request).getChannelHandlerContext().executor();
        return result.whenCompleteAsync((value, failure) -> {}, task -> loop.execute(context.wrap(task)));
    }

    /**
     * Has a body that {@link BodyLimit#needsRights needs rights} read, so call it once those are checked. The result
     * comes on the event loop.
     *
     * @param limit at most that of the path
     */
    public static CompletableFuture<Body> receive(HttpRequest<?> request, BodyLimit limit) {
        return routed(request).receive(limit);
    }

    /** Whether the client sent HEAD, which a route sees as GET. */
    public static boolean isHead(HttpRequest<?> request) {
        return routed(request).isHead();
    }

    public static ChannelFuture closeFuture(HttpRequest<?> request) {
        return netty(request).getChannelHandlerContext().channel().closeFuture();
    }

    private static RoutedRequest routed(HttpRequest<?> request) {
        return (RoutedRequest) netty(request).getNativeRequest();
    }

    private static NettyHttpRequest<?> netty(HttpRequest<?> request) {
        return (NettyHttpRequest<?>) request;
    }
}
