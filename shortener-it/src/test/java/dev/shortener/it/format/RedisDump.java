package dev.shortener.it.format;

import dev.shortener.it.redis.RedisServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.Set;
import java.util.TreeSet;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.ScanParams;
import redis.clients.jedis.resps.ScanResult;

/** A Redis as text: a line per key with its name, its TTL in milliseconds or 0, and its DUMP in Base64, between tabs. */
public final class RedisDump {
    private RedisDump() {}

    /** Refuses a file that exists, because a fixture is never written again. */
    public static void save(RedisServer server, Path file) throws IOException {
        try (Jedis redis = server.connect()) {
            Set<String> keys = new TreeSet<>();
            String cursor = ScanParams.SCAN_POINTER_START;
            do {
                ScanResult<String> page = redis.scan(cursor);
                keys.addAll(page.getResult());
                cursor = page.getCursor();
            } while (!cursor.equals(ScanParams.SCAN_POINTER_START));
            Files.write(
                    file,
                    keys.stream()
                            .map(key -> key + "\t" + Math.max(0, redis.pttl(key)) + "\t"
                                    + Base64.getEncoder().encodeToString(redis.dump(key)))
                            .toList(),
                    StandardOpenOption.CREATE_NEW);
        }
    }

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
