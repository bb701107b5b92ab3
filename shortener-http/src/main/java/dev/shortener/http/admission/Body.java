package dev.shortener.http.admission;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufInputStream;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A request's body: on the heap, or in a temporary file if it is large. It is gathered whole before its route works on
 * it, so no thread waits for a client. The connection closes it once the request is answered.
 */
public final class Body implements AutoCloseable {
    public static final int IN_MEMORY = 1 << 20;

    private volatile ByteBuf memory = Unpooled.EMPTY_BUFFER;
    private @Nullable FileChannel file;
    private long size;
    private volatile boolean closed;

    /**
     * Appends a copy of a piece of the body. A write to the file only reaches the operating system's page cache, so it
     * is quick enough for an event loop.
     *
     * @param expected the size that the whole body is known to have at least
     */
    public void add(ByteBuf piece, long expected) throws IOException {
        int length = piece.readableBytes();
        if (file == null && Math.max(expected, size + length) > IN_MEMORY) {
            // On Unix, DELETE_ON_CLOSE unlinks the file at once, so not even a killed process leaves it behind.
            file = FileChannel.open(Files.createTempFile("shortener-", ".body"), READ, WRITE, DELETE_ON_CLOSE);
            write(memory, file);
            memory = Unpooled.EMPTY_BUFFER;
        }
        if (file != null) {
            write(piece, file);
        } else if (length > 0) {
            memory = (memory.capacity() == 0 ? Unpooled.buffer(length) : memory).writeBytes(piece);
        }
        size += length;
    }

    public long size() {
        return size;
    }

    /** The whole body if it is on the heap, or an empty buffer if it is on disk. */
    public ByteBuf inMemory() {
        return memory;
    }

    public long bytesOnDisk() {
        return file == null ? 0 : size;
    }

    /**
     * Opens a stream at the start of the body. Streams share the file's position, so an earlier stream must not be used
     * any more.
     */
    public InputStream open() throws IOException {
        ByteBuf bytes = memory;
        if (closed) {
            throw new ClosedChannelException();
        }
        return file == null
                ? new ByteBufInputStream(bytes.duplicate())
                : CloseShieldInputStream.wrap(Channels.newInputStream(file.position(0)));
    }

    public byte[] toBytes() {
        try (InputStream in = open()) {
            return IOUtils.toByteArray(in, size);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        closed = true;
        memory = Unpooled.EMPTY_BUFFER;
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(ByteBuf bytes, FileChannel file) throws IOException {
        while (bytes.isReadable()) {
            bytes.readBytes(file, bytes.readableBytes());
        }
    }
}
