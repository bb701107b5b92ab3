package dev.shortener.http.front;

import dev.shortener.visitor.RequestTarget;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.ReadOnlyHttpHeaders;
import io.netty.util.ReferenceCountUtil;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets scripts from the listed origins call the API by CORS, never with cookies and never for the web pages. Shlink's API
 * is open to every origin, since its web client is hosted elsewhere and a script can do nothing there without a key. This
 * is a Netty handler before the {@link Dispatcher}, because a Micronaut filter would not see the dispatcher's refusals. It
 * keeps state for one request, and so relies on {@link RequestSequencer} to pass one at a time.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the connection.
final class Cors extends ChannelDuplexHandler {
    private static final String ANY = "*";
    private static final String METHODS = "GET, HEAD, POST, PUT, PATCH, DELETE";
    private static final String REQUEST_HEADERS = "Authorization, X-Api-Key, Content-Type, Idempotency-Key";
    private static final String REPLY_HEADERS = "Retry-After, Content-Disposition, Report-Complete";
    private static final int PREFLIGHT_SECONDS = 3_600;

    private final List<String> origins;
    private final HostRouter router;

    /** The {@code Access-Control-Allow-Origin} of the current request's reply, or null to send none. */
    private @Nullable String allowed;

    private boolean preflight;

    Cors(List<String> origins, HostRouter router) {
        this.origins = origins;
        this.router = router;
    }

    @Override
    public void channelRead(ChannelHandlerContext ctx, Object message) {
        if (message instanceof HttpRequest request) {
            allowed = allowedOrigin(request);
            preflight = allowed != null && isPreflight(request);
            if (preflight) {
                answerPreflight(ctx, request);
            }
        }
        if (preflight) {
            ReferenceCountUtil.release(message);
        } else {
            ctx.fireChannelRead(message);
        }
    }

    @Override
    public void write(ChannelHandlerContext ctx, Object message, ChannelPromise promise) {
        boolean head =
                message instanceof HttpResponse response && response.status().code() >= 200;
        boolean varies = allowed != null || !origins.isEmpty();
        ctx.write(head && varies ? withCorsHeaders((HttpResponse) message) : message, promise);
    }

    private @Nullable String allowedOrigin(HttpRequest request) {
        String origin = request.headers().get(HttpHeaderNames.ORIGIN);
        if (origin == null) {
            return null;
        }
        RequestTarget target = router.targetOf(request);
        if (target != null && router.shlink().answers(target.path())) {
            // Micronaut would refuse a foreign origin where the host is loopback, which still guards all other routes.
            request.headers().remove(HttpHeaderNames.ORIGIN);
            return ANY;
        }
        if (target != null && isForPage(request, target)) {
            return null;
        }
        return origins.contains(ANY) ? ANY : origins.contains(origin) ? origin : null;
    }

    /**
     * Whether the request is for a web page. A POST to the root is an API call that shortens a URL; otherwise the root
     * is the home page.
     */
    private static boolean isForPage(HttpRequest request, RequestTarget target) {
        String method = request.headers()
                .get(
                        HttpHeaderNames.ACCESS_CONTROL_REQUEST_METHOD,
                        request.method().name());
        return target.firstSegment().equals("ui") || (target.isRoot() && !method.equals("POST"));
    }

    /**
     * Whether the request is a CORS preflight. A request with a body is not treated as one, so that the
     * {@link Dispatcher} applies its size limits to the body.
     */
    private static boolean isPreflight(HttpRequest request) {
        return request.decoderResult().isSuccess()
                && request.method().equals(HttpMethod.OPTIONS)
                && request.headers().contains(HttpHeaderNames.ACCESS_CONTROL_REQUEST_METHOD)
                && HttpUtil.getContentLength(request, 0L) == 0
                && !HttpUtil.isTransferEncodingChunked(request);
    }

    private void answerPreflight(ChannelHandlerContext ctx, HttpRequest request) {
        var response = new DefaultFullHttpResponse(request.protocolVersion(), HttpResponseStatus.NO_CONTENT);
        response.headers()
                .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_METHODS, METHODS)
                .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_HEADERS, REQUEST_HEADERS)
                .setInt(HttpHeaderNames.ACCESS_CONTROL_MAX_AGE, PREFLIGHT_SECONDS);
        boolean keepAlive = HttpUtil.isKeepAlive(request);
        HttpUtil.setKeepAlive(response, keepAlive);
        ctx.writeAndFlush(withCorsHeaders(response))
                .addListener(keepAlive ? ChannelFutureListener.CLOSE_ON_FAILURE : ChannelFutureListener.CLOSE);
    }

    private HttpResponse withCorsHeaders(HttpResponse original) {
        HttpResponse response = original;
        if (original instanceof FullHttpResponse reply && reply.headers() instanceof ReadOnlyHttpHeaders) {
            // An EncodedReply has read-only headers, so adding Vary would mean copying them. Such a reply is never
            // cached, so it needs no Vary unless an origin is allowed.
            if (allowed == null) {
                return reply;
            }
            response = new DefaultFullHttpResponse(
                    reply.protocolVersion(),
                    reply.status(),
                    reply.content(),
                    new DefaultHttpHeaders().add(reply.headers()),
                    reply.trailingHeaders());
        }
        response.headers().add(HttpHeaderNames.VARY, "Origin");
        if (allowed != null) {
            response.headers()
                    .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN, allowed)
                    .set(HttpHeaderNames.ACCESS_CONTROL_EXPOSE_HEADERS, REPLY_HEADERS);
        }
        return response;
    }
}
