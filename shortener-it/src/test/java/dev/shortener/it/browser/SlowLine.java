package dev.shortener.it.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.shortener.it.service.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;

/** A relay on loopback between a browser and the service, which delays each reply and can lose one. */
final class SlowLine implements AutoCloseable {
    private static final long LATENCY_MILLIS = 150;

    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicBoolean losing = new AtomicBoolean();

    SlowLine(Service service) throws IOException {
        threads.execute(() -> {
            try {
                while (true) {
                    Socket browser = listener.accept();
                    Socket server = new Socket(InetAddress.getLoopbackAddress(), service.port());
                    sockets.addAll(List.of(browser, server));
                    AtomicBoolean posted = new AtomicBoolean();
                    threads.execute(() -> relay(browser, server, request -> {
                        posted.compareAndSet(false, request.startsWith("POST "));
                        return request;
                    }));
                    threads.execute(() -> relay(server, browser, reply -> answer(reply, posted.getAndSet(false))));
                }
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    String url() {
        return "http://localhost:" + listener.getLocalPort();
    }

    /**
     * The service gets the next POST, but the browser gets a 204 for its redirect and cookies. That leaves it on the form,
     * as while it waits, with its driver free to go on.
     */
    void loseNextAnswer() {
        losing.set(true);
    }

    boolean isLosing() {
        return losing.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
        threads.shutdownNow();
    }

    private String answer(String reply, boolean toPost) {
        if (reply.startsWith("HTTP/")) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LATENCY_MILLIS));
        }
        return toPost && losing.getAndSet(false) ? "HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n" : reply;
    }

    private static void relay(Socket from, Socket to, UnaryOperator<String> change) {
        byte[] buffer = new byte[65_536];
        try (to) {
            for (int n = from.getInputStream().read(buffer);
                    n >= 0;
                    n = from.getInputStream().read(buffer)) {
                to.getOutputStream()
                        .write(change.apply(new String(buffer, 0, n, ISO_8859_1))
                                .getBytes(ISO_8859_1));
            }
        } catch (IOException closed) {
            // Either side may hang up.
        }
    }
}
