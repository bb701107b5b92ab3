package dev.shortener.http.front;

import dev.shortener.visitor.VisitReply;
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

/** A reply with its headers and body already in bytes. Immutable. */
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

    static EncodedReply of(VisitReply reply) {
        return of(reply.status(), reply.headers(), reply.body());
    }

    /** Every counted visit comes this way, so the headers are copied just once. */
    static EncodedReply of(int status, Map<String, String> headers, byte[] body) {
        CharSequence[] flat = new CharSequence[2 * headers.size() + 2];
        int next = 0;
        for (Map.Entry<String, String> header : headers.entrySet()) {
            flat[next++] = header.getKey();
            flat[next++] = header.getValue();
        }
        flat[next++] = HttpHeaderNames.CONTENT_LENGTH;
        flat[next] = body.length == 0 ? HttpHeaderValues.ZERO : Integer.toString(body.length);
        return new EncodedReply(status, body, flat);
    }

    EncodedReply with(AsciiString name, CharSequence value) {
        return new EncodedReply(status.code(), body, append(name, AsciiString.of(value)));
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
