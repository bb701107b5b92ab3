package dev.shortener.it.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.shortener.it.redis.RedisServer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands between a client and a server, and on request loses the reply to a write that has taken effect. */
final class LossyProxy implements AutoCloseable {
    enum Loss {
        /** The connection is closed in place of the reply. */
        CUT,
        /** The connection stays open, and nothing more ever comes back on it. */
        SWALLOWED
    }

    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private record Trap(String text, Loss loss, CompletableFuture<Void> sprung) {}

    private interface Job {
        void run() throws IOException;
    }

    private final Supplier<Wire> wires;
    private final ServerSocket listener;
    private final AtomicReference<@Nullable Trap> armed = new AtomicReference<>();
    private final CompletableFuture<Void> hungUp = new CompletableFuture<>();
    private volatile int serverPort;

    LossyProxy(RedisServer redis) {
        this(redis.port(), RedisWire::new);
    }

    LossyProxy(int serverPort, Supplier<Wire> wires) {
        this.serverPort = serverPort;
        this.wires = wires;
        try {
            listener = new ServerSocket(0, 0, LOOPBACK);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        inBackground(this::accept, () -> {});
    }

    int port() {
        return listener.getLocalPort();
    }

    String redisUrl() {
        return "redis://" + RedisServer.HOST + ":" + port();
    }

    /** Sends new connections to another port of loopback. */
    void leadTo(int port) {
        serverPort = port;
    }

    /** Dooms the next write that contains the text. The result is complete once the server has made it. */
    CompletableFuture<Void> loseReplyTo(String text, Loss loss) {
        Trap trap = new Trap(text, loss, new CompletableFuture<>());
        armed.set(trap);
        return trap.sprung();
    }

    /** Complete once a connection that lost a reply has been closed. */
    CompletableFuture<Void> hungUp() {
        return hungUp;
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            try {
                var connection = new Connection(client, new Socket(LOOPBACK, serverPort));
                inBackground(connection::passRequests, connection::close);
                inBackground(connection::passReplies, connection::close);
            } catch (SocketException serverIsDown) {
                client.close();
            }
        }
    }

    private static void inBackground(Job job, Job atEnd) {
        Thread thread = new Thread(() -> {
            try (AutoCloseable end = atEnd::run) {
                job.run();
            } catch (Exception closed) {
                // Either side may hang up at any time, which is how every job here ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private final class Connection {
        private final Socket client;
        private final Socket server;
        private final Wire wire = wires.get();
        private volatile @Nullable Trap doom;

        Connection(Socket client, Socket server) throws IOException {
            this.client = client;
            this.server = server;
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
        }

        void passRequests() throws IOException {
            InputStream in = new BufferedInputStream(client.getInputStream());
            while (true) {
                String request = wire.readRequest(in);
                Trap trap = armed.get();
                if (trap != null
                        && doom == null
                        && wire.completes(request, trap.text())
                        && armed.compareAndSet(trap, null)) {
                    doom = trap;
                    request += wire.witness();
                }
                server.getOutputStream().write(request.getBytes(ISO_8859_1));
            }
        }

        void passReplies() throws IOException {
            InputStream in = server.getInputStream();
            StringBuilder withheld = new StringBuilder();
            byte[] buffer = new byte[16_384];
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                Trap trap = doom;
                if (trap == null) {
                    client.getOutputStream().write(buffer, 0, length);
                } else if (wire.isAnswered(withheld.append(new String(buffer, 0, length, ISO_8859_1))
                        .toString())) {
                    spring(trap, withheld.toString());
                }
            }
        }

        void close() throws IOException {
            try (server) {
                client.close();
            }
            if (doom != null) {
                hungUp.complete(null);
            }
        }

        private void spring(Trap trap, String replies) throws IOException {
            if (wire.isRefusal(replies)) {
                trap.sprung().completeExceptionally(new AssertionError("The server refused it: " + replies));
            }
            trap.sprung().complete(null);
            if (trap.loss() == Loss.CUT) {
                close();
            }
        }
    }
}
