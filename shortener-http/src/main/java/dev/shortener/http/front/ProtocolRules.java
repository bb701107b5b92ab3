package dev.shortener.http.front;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.DecoderResult;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpVersion;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Enforces the rules of RFC 9110 and 9112 that neither the codec nor Micronaut does, for visits and routed requests
 * alike.
 */
@ChannelHandler.Sharable
final class ProtocolRules extends ChannelDuplexHandler {
    private static final String NOT_IN_A_HOST = "\"#/<>?@\\^`{|}";

    /** Marks a request that breaks a rule as a decoding failure, which the {@link Dispatcher} then refuses. */
    @Override
    public void channelRead(ChannelHandlerContext ctx, Object message) {
        if (message instanceof HttpRequest request && request.decoderResult().isSuccess()) {
            String fault = faultOf(request);
            if (fault != null) {
                request.setDecoderResult(DecoderResult.failure(new ShortenerException(Problem.INVALID_REQUEST, fault)));
            }
        }
        ctx.fireChannelRead(message);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The handler that began the write observes its promise.
    public void write(ChannelHandlerContext ctx, Object message, ChannelPromise promise) {
        if (message instanceof HttpResponse response && response.status().code() >= 200) {
            HttpHeaders headers = response.headers();
            if (!headers.contains(HttpHeaderNames.DATE)) {
                headers.set(HttpHeaderNames.DATE, EncodedReply.date());
            }
            if (response.protocolVersion().equals(HttpVersion.HTTP_1_0)) {
                // HTTP/1.0 has no chunks. Micronaut closes the connection after the reply, which marks its end.
                headers.remove(HttpHeaderNames.TRANSFER_ENCODING);
            }
        }
        ctx.write(message, promise);
    }

    private static @Nullable String faultOf(HttpRequest request) {
        HttpVersion version = request.protocolVersion();
        if (version.majorVersion() != 1) {
            return "This service speaks HTTP/1.1 and HTTP/1.0.";
        }
        Iterator<String> hosts = request.headers().valueStringIterator(HttpHeaderNames.HOST);
        if (hosts.hasNext() ? !isHost(hosts.next()) || hosts.hasNext() : version.minorVersion() > 0) {
            return "A request has one Host header, with a host's name and perhaps a port.";
        }
        Iterator<String> codings = request.headers().valueStringIterator(HttpHeaderNames.TRANSFER_ENCODING);
        if (codings.hasNext() && (!codings.next().equalsIgnoreCase("chunked") || codings.hasNext())) {
            return "The only Transfer-Encoding that this service reads is chunked.";
        }
        return null;
    }

    private static boolean isHost(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c > '~' || NOT_IN_A_HOST.indexOf(c) >= 0) {
                return false;
            }
        }
        return true;
    }
}
