package dev.shortener.it.crowd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.shortener.it.service.Service;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

/** Connections to a service on loopback that send some bytes, and then neither finish nor read. */
final class Crowd implements AutoCloseable {
    private final InetSocketAddress address;
    private final List<SocketChannel> connections = new ArrayList<>();

    Crowd(Service service) {
        this.address = new InetSocketAddress(InetAddress.getLoopbackAddress(), service.port());
    }

    /** The head of a POST, whose body is left to the caller. */
    static String post(String path, String headers, long length) {
        return "POST " + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "Content-Length: " + length + "\r\n\r\n";
    }

    static String get(String path, String headers) {
        return "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n";
    }

    /** Each sends as much of the text as the system takes at once. */
    List<SocketChannel> add(int count, String text) {
        byte[] bytes = text.getBytes(ISO_8859_1);
        int first = connections.size();
        try {
            for (int i = 0; i < count; i++) {
                SocketChannel connection = SocketChannel.open();
                connections.add(connection);
                connection.setOption(StandardSocketOptions.SO_RCVBUF, 4096);
                connection.connect(address);
                connection.configureBlocking(false);
                connection.write(ByteBuffer.wrap(bytes));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(connections.subList(first, connections.size()));
    }

    /** Whether the service has closed the connection. This reads, and drops, what the service has sent. */
    static boolean isClosed(SocketChannel connection) {
        try {
            int read;
            do {
                read = connection.read(ByteBuffer.allocate(4096));
            } while (read > 0);
            return read < 0;
        } catch (IOException reset) {
            return true;
        }
    }

    @Override
    public void close() throws IOException {
        for (SocketChannel connection : connections) {
            connection.close();
        }
    }
}
