package dev.shortener.it.backend;

import dev.shortener.it.database.Product;
import java.util.List;
import java.util.stream.Stream;

/** The backends that the contract runs on. {@code -Dshortener.backends=memory,jedis-cluster3} picks some by name. */
public final class Backends {
    private static final List<Backend> KNOWN = Stream.of(
                    List.of(LocalBackend.values()), RedisBackend.all(), SqlBackend.all())
            .<Backend>flatMap(List::stream)
            .toList();

    /** Each kind of store, and Redis with one partition and with several. */
    private static final String EACH_STORE = "memory,embedded,postgres,jedis,redisson-cluster1";

    private Backends() {}

    /** Those that are named, or else all but MySQL, which Debian does not have. */
    public static List<Backend> all() {
        return names().isBlank()
                ? KNOWN.stream()
                        .filter(backend -> !backend.equals(new SqlBackend(Product.MYSQL)))
                        .toList()
                : listed(names());
    }

    /**
     * Those for the tests of the core's rules, which {@code -Dshortener.backends.rules} can name apart. A Redis client only runs
     * the scripts that all share, so unless backends are named, only the tests of the ports get every client on every topology.
     */
    public static List<Backend> forRules() {
        return listed(System.getProperty("shortener.backends.rules", names().isBlank() ? EACH_STORE : names()));
    }

    private static String names() {
        return System.getProperty("shortener.backends", "");
    }

    private static List<Backend> listed(String names) {
        return Stream.of(names.split(",")).map(name -> named(name.strip())).toList();
    }

    public static Backend named(String name) {
        return KNOWN.stream()
                .filter(backend -> backend.toString().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("No backend is named '" + name + "'; there are " + KNOWN));
    }
}
