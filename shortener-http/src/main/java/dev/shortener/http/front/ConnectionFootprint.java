package dev.shortener.http.front;

import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.LastHttpContent;
import org.jspecify.annotations.Nullable;

/** Estimates, from above, the bytes that one connection's requests take on their way from the socket to a route. */
final class ConnectionFootprint {
    /** The objects of a header, or of a piece of a message, take far more than the few bytes that can make one. */
    private static final int OBJECT_BYTES = 160;

    /** Bytes that were read since the connection last had nothing waiting. */
    private long unserved;

    /** The codec keeps its buffers at the largest size that they ever had. */
    private long mostUnserved;

    /** The headers or trailers that the codec is filling. */
    private @Nullable HttpHeaders decoding;

    private long queued;
    private long head;
    private long work;
    private long disk;

    /** Gives the codec its usual headers, and watches them grow. */
    HttpHeadersFactory watching(DefaultHttpHeadersFactory usual) {
        return new HttpHeadersFactory() {
            @Override
            public HttpHeaders newHeaders() {
                HttpHeaders headers = usual.newHeaders();
                decoding = headers;
                return headers;
            }

            @Override
            public HttpHeaders newEmptyHeaders() {
                return usual.newEmptyHeaders();
            }
        };
    }

    void read(int bytes) {
        unserved += bytes;
        mostUnserved = Math.max(mostUnserved, unserved);
    }

    void queue(Object message) {
        decoding = null;
        queued += objectBytes(message);
    }

    /** The head of a request counts on until {@link #endRequest}. */
    void dequeue(Object message) {
        long bytes = objectBytes(message);
        queued -= bytes;
        if (message instanceof HttpMessage) {
            head = bytes;
        }
        if (queued == 0) {
            unserved = 0;
        }
    }

    /** What the current request takes besides its head: its body, and what is made of it. */
    void setWork(long inMemory, long onDisk) {
        work = inMemory;
        disk = onDisk;
    }

    void endRequest() {
        head = 0;
        setWork(0, 0);
    }

    /** The codec lets go of a closed connection's headers only after the event loop has read all the others. */
    void dropHeaders() {
        if (decoding != null) {
            decoding.clear();
        }
    }

    /** What is read counts twice: in the codec's buffers, and as the text that it becomes. */
    long memory() {
        return 2 * mostUnserved + (decoding == null ? 0 : bytesOf(decoding)) + queued + head + work;
    }

    long disk() {
        return disk;
    }

    private static long objectBytes(Object message) {
        if (message instanceof HttpMessage request) {
            return bytesOf(request.headers());
        }
        return message instanceof LastHttpContent last ? bytesOf(last.trailingHeaders()) : OBJECT_BYTES;
    }

    private static long bytesOf(HttpHeaders headers) {
        return OBJECT_BYTES * (1L + headers.size());
    }
}
