package dev.shortener.http.admission;

import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * A request as Micronaut gets it. A body that {@link BodyLimit#needsRights needs rights} is left out, and its route asks
 * for it. A HEAD goes as a GET whose body the codec drops, since Micronaut would give no length and so have to close.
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
