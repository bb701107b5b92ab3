package dev.shortener.it.redis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Ports and folders that nothing else uses. */
public final class Scratch {
    private static final Set<Integer> GIVEN = ConcurrentHashMap.newKeySet();

    private Scratch() {}

    /** A free port below the ephemeral range, so that no outgoing connection takes it while its server is down. */
    public static int port() {
        while (true) {
            int port = ThreadLocalRandom.current().nextInt(10_000, 26_000);
            if (GIVEN.add(port) && isFree(port)) {
                return port;
            }
        }
    }

    public static Path folder(String server) {
        try {
            return Files.createTempDirectory("shortener-" + server + "-").toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void delete(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
