package dev.shortener.http.front;

import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.LastHttpContent;
import org.jspecify.annotations.Nullable;

/** Estimates an upper bound on the bytes that one connection's requests take between the socket and a route. */
final class ConnectionFootprint {
    /**
     * The heap charged for each header and each piece of a body. Their Java objects are far larger than the few bytes
     * that a client must send to create them.
     */
    private static final int OBJECT_BYTES = 160;

    /** The bytes read since the {@link RequestSequencer}'s queue was last empty. */
    private long bufferedBytes;

    /** The peak of {@link #bufferedBytes}, which is what counts because the codec's buffers never shrink. */
    private long peakBufferedBytes;

    /** The headers or trailers that the codec is filling. */
    private @Nullable HttpHeaders decoding;

    private long queued;
    private long head;
    private long work;
    private long disk;

    /** Wraps the codec's headers factory, so that headers can be measured while they are still being decoded. */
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
        bufferedBytes += bytes;
        peakBufferedBytes = Math.max(peakBufferedBytes, bufferedBytes);
    }

    void queue(Object message) {
        decoding = null;
        queued += objectBytes(message);
    }

    /** Removes a message from the queued total. A request's head stays counted until {@link #endRequest}. */
    void dequeue(Object message) {
        long bytes = objectBytes(message);
        queued -= bytes;
        if (message instanceof HttpMessage) {
            head = bytes;
        }
        if (queued == 0) {
            bufferedBytes = 0;
        }
    }

    /**
     * Sets the bytes that the current request takes besides its head: its body, and what the route builds from the
     * body.
     */
    void setWork(long inMemory, long onDisk) {
        work = inMemory;
        disk = onDisk;
    }

    void endRequest() {
        head = 0;
        setWork(0, 0);
    }

    /**
     * Frees a closed connection's partly decoded headers now. The codec would release them only after the event loop
     * has read from all its other connections.
     */
    void dropHeaders() {
        if (decoding != null) {
            decoding.clear();
        }
    }

    /** The estimated bytes in memory. Input counts twice: once in the codec's buffers, and once as decoded text. */
    long memory() {
        return 2 * peakBufferedBytes + (decoding == null ? 0 : bytesOf(decoding)) + queued + head + work;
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
