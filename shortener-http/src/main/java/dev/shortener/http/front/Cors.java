package dev.shortener.http.front;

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
 * Lets scripts of the listed origins call the API: never with cookies, and never the web pages. It comes before the
 * {@link Dispatcher}, whose refusals a Micronaut filter would not see, and relies on {@link RequestSequencer} for one request at a
 * time.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the connection.
final class Cors extends ChannelDuplexHandler {
    private static final String ANY = "*";
    private static final String METHODS = "GET, HEAD, POST, PATCH, DELETE";
    private static final String REQUEST_HEADERS = "Authorization, X-Api-Key, Content-Type, Idempotency-Key";
    private static final String REPLY_HEADERS = "Retry-After, Content-Disposition";
    private static final int PREFLIGHT_SECONDS = 3_600;

    private final List<String> origins;
    private final String basePath;

    /** What the current request's reply names as allowed; null for nothing. */
    private @Nullable String allowed;

    private boolean preflight;

    Cors(List<String> origins, String basePath) {
        this.origins = origins;
        this.basePath = basePath;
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
        ctx.write(head ? marked((HttpResponse) message) : message, promise);
    }

    private @Nullable String allowedOrigin(HttpRequest request) {
        String origin = request.headers().get(HttpHeaderNames.ORIGIN);
        if (origin == null || isForPage(request)) {
            return null;
        }
        return origins.contains(ANY) ? ANY : origins.contains(origin) ? origin : null;
    }

    /** The root is the home page to a GET, and a way to shorten to a POST. */
    private boolean isForPage(HttpRequest request) {
        RequestTarget target = RequestTarget.parse(request.uri(), basePath);
        String method = request.headers()
                .get(
                        HttpHeaderNames.ACCESS_CONTROL_REQUEST_METHOD,
                        request.method().name());
        return target != null
                && (target.firstSegment().equals("ui") || (target.path().equals("/") && !method.equals("POST")));
    }

    /** One with a body is none, and is left to the limits of the {@link Dispatcher}. */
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
        ctx.writeAndFlush(marked(response))
                .addListener(keepAlive ? ChannelFutureListener.CLOSE_ON_FAILURE : ChannelFutureListener.CLOSE);
    }

    private HttpResponse marked(HttpResponse original) {
        HttpResponse response = original;
        if (original instanceof FullHttpResponse reply && reply.headers() instanceof ReadOnlyHttpHeaders) {
            // No cache keeps an EncodedReply, so an ordinary visit is spared the copy that Vary would take.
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
