package dev.shortener.http.admission;

import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * A request as it is passed to Micronaut. A body that {@link BodyLimit#needsRights needs rights} is left out, and the
 * route asks for it with {@link #receive}. A HEAD is passed as a GET whose response body the codec drops, since
 * Micronaut would send no {@code Content-Length} for a HEAD and then have to close the connection.
 */
public final class RoutedRequest extends DefaultFullHttpRequest {
    private final boolean head;
    private final Function<BodyLimit, CompletableFuture<Body>> receiver;

    public RoutedRequest(
            HttpRequest request, String uri, ByteBuf body, Function<BodyLimit, CompletableFuture<Body>> receiver) {
        super(
                request.protocolVersion(),
                request.method().equals(HttpMethod.HEAD) ? HttpMethod.GET : request.method(),
                uri,
                body,
                request.headers(),
                EmptyHttpHeaders.INSTANCE);
        this.head = request.method().equals(HttpMethod.HEAD);
        this.receiver = receiver;
    }

    public boolean isHead() {
        return head;
    }

    public CompletableFuture<Body> receive(BodyLimit limit) {
        return receiver.apply(limit);
    }
}
