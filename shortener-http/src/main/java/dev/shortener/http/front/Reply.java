package dev.shortener.http.front;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.http.web.VisitorPages;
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
import java.util.stream.Stream;

/** A reply with its headers and body already in bytes. Immutable, so one that never changes is built once. */
final class Reply {
    private static final AsciiString NO_CACHE = AsciiString.cached("no-cache, no-store, max-age=0, must-revalidate");

    private record Second(long epoch, AsciiString date) {}

    private static volatile Second now = new Second(0, AsciiString.EMPTY_STRING);

    private final HttpResponseStatus status;
    private final byte[] body;

    /** Names and values in turn. */
    private final CharSequence[] headers;

    private Reply(int status, byte[] body, CharSequence... headers) {
        this.status = HttpResponseStatus.valueOf(status);
        this.body = body;
        this.headers = headers;
    }

    /** Never cached, whatever its status, so that every visit is counted. */
    static Reply redirect(int status, String location) {
        return new Reply(
                status,
                Unpooled.EMPTY_BUFFER.array(),
                HttpHeaderNames.LOCATION,
                location,
                HttpHeaderNames.CACHE_CONTROL,
                NO_CACHE,
                HttpHeaderNames.CONTENT_LENGTH,
                HttpHeaderValues.ZERO);
    }

    static Reply page(int status, String html) {
        return of(status, VisitorPages.HEADERS, html.getBytes(UTF_8));
    }

    static Reply of(int status, Map<String, String> headers, byte[] body) {
        CharSequence[] flat = headers.entrySet().stream()
                .flatMap(header -> Stream.of(header.getKey(), header.getValue()))
                .map(AsciiString::of)
                .toArray(CharSequence[]::new);
        return new Reply(status, body, flat).with(HttpHeaderNames.CONTENT_LENGTH, Integer.toString(body.length));
    }

    Reply with(AsciiString name, CharSequence value) {
        return new Reply(status.code(), body, append(name, AsciiString.of(value)));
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
