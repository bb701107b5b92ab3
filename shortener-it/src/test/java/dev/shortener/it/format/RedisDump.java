package dev.shortener.it.format;

import dev.shortener.it.redis.RedisServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import redis.clients.jedis.Jedis;

/** A Redis as text: a line per key with its name, its TTL in milliseconds or 0, and its DUMP in Base64, between tabs. */
public final class RedisDump {
    private RedisDump() {}

    /** Replaces all that the server holds. */
    public static void load(Path file, RedisServer server) throws IOException {
        try (Jedis redis = server.connect()) {
            redis.flushAll();
            for (String line : Files.readAllLines(file)) {
                String[] parts = line.split("\t", -1);
                redis.restore(
                        parts[0], Long.parseLong(parts[1]), Base64.getDecoder().decode(parts[2]));
            }
        }
    }
}
