package dev.shortener.http.front;

import dev.shortener.visitor.VisitResponse;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.DateFormatter;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.ReadOnlyHttpHeaders;
import io.netty.util.AsciiString;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A reply with its headers and body already in bytes. Immutable, so a constant reply can be built once and reused. */
final class EncodedReply {

    private record Second(long epoch, AsciiString date) {}

    private static volatile Second now = new Second(0, AsciiString.EMPTY_STRING);

    private final HttpResponseStatus status;
    private final byte[] body;

    /** Header names and values, alternating. */
    private final CharSequence[] headers;

    private EncodedReply(int status, byte[] body, CharSequence... headers) {
        this.status = HttpResponseStatus.valueOf(status);
        this.body = body;
        this.headers = headers;
    }

    /** A response that has no body. Every counted visit comes this way, so its headers are copied just once. */
    static EncodedReply redirect(VisitResponse response) {
        CharSequence[] flat = new CharSequence[2 * response.headers().size() + 2];
        int next = 0;
        for (Map.Entry<String, String> header : response.headers().entrySet()) {
            flat[next++] = header.getKey();
            flat[next++] = header.getValue();
        }
        flat[next++] = HttpHeaderNames.CONTENT_LENGTH;
        flat[next] = HttpHeaderValues.ZERO;
        return new EncodedReply(response.status(), Unpooled.EMPTY_BUFFER.array(), flat);
    }

    /**
     * Encodes a response with a body. A header in {@code bodyHeaders} overrides the response's header of the same name.
     */
    static EncodedReply of(VisitResponse response, Map<String, String> bodyHeaders, byte[] body) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(bodyHeaders);
        response.headers().forEach(headers::putIfAbsent);
        return of(response.status(), headers, body);
    }

    static EncodedReply of(int status, Map<String, String> headers, byte[] body) {
        CharSequence[] flat = headers.entrySet().stream()
                .flatMap(header -> Stream.of(header.getKey(), header.getValue()))
                .map(AsciiString::of)
                .toArray(CharSequence[]::new);
        return new EncodedReply(status, body, flat).with(HttpHeaderNames.CONTENT_LENGTH, Integer.toString(body.length));
    }

    EncodedReply with(AsciiString name, CharSequence value) {
        return new EncodedReply(status.code(), body, append(name, AsciiString.of(value)));
    }

    int status() {
        return status.code();
    }

    FullHttpResponse toResponse() {
        return new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                status,
                Unpooled.wrappedBuffer(body),
                new ReadOnlyHttpHeaders(false, append(HttpHeaderNames.DATE, date())),
                EmptyHttpHeaders.INSTANCE);
    }

    private CharSequence[] append(AsciiString name, AsciiString value) {
        CharSequence[] more = Arrays.copyOf(headers, headers.length + 2);
        more[headers.length] = name;
        more[headers.length + 1] = value;
        return more;
    }

    static AsciiString date() {
        long epoch = System.currentTimeMillis() / 1000;
        Second second = now;
        if (second.epoch() != epoch) {
            second = new Second(epoch, AsciiString.of(DateFormatter.format(Date.from(Instant.ofEpochSecond(epoch)))));
            now = second;
        }
        return second.date();
    }
}
