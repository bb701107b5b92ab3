package dev.shortener.http.request;

import dev.shortener.http.admission.Body;
import dev.shortener.http.admission.BodyLimit;
import dev.shortener.http.admission.RoutedRequest;
import dev.shortener.visitor.ClientAddresses;
import dev.shortener.visitor.RequestHeaders;
import io.micronaut.core.propagation.PropagatedContext;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.server.netty.NettyHttpRequest;
import io.netty.channel.ChannelFuture;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * What a route needs to know of the connection under a request. Only this class casts Micronaut's request to its Netty
 * implementation.
 */
public final class NettyRequests {
    private NettyRequests() {}

    public static RequestHeaders headersOf(HttpRequest<?> request) {
        return request.getHeaders()::getAll;
    }

    public static InetAddress client(HttpRequest<?> request, ClientAddresses addresses) {
        return addresses.of(
                request.getRemoteAddress().getAddress(),
                new NettyHeaders(netty(request).getNativeRequest().headers()));
    }

    /**
     * Completes on the request's event loop, so that the stages chained to a result do not hold up the core's threads,
     * which all requests share.
     */
    public static <T> CompletableFuture<T> onEventLoop(HttpRequest<?> request, CompletableFuture<T> result) {
        if (result.isDone()) {
            return result;
        }
        // A later stage may hand the route to a BlockingPool, which looks the request up in this context.
        PropagatedContext context = PropagatedContext.getOrEmpty();
        Executor loop = netty(request).getChannelHandlerContext().executor();
        return result.whenCompleteAsync((value, failure) -> {}, task -> loop.execute(context.wrap(task)));
    }

    /**
     * Starts reading a body that {@link BodyLimit#needsRights needs rights}, so call it only after checking the caller's
     * rights. The result completes on the event loop.
     *
     * @param limit no larger than the limit of the request's path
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
