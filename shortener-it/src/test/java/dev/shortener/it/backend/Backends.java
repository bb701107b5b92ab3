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

    private Backends() {}

    /** Those that are named, or else all but MySQL, which Debian does not have. */
    public static List<Backend> all() {
        String names = System.getProperty("shortener.backends", "");
        return names.isBlank()
                ? KNOWN.stream()
                        .filter(backend -> !backend.equals(new SqlBackend(Product.MYSQL)))
                        .toList()
                : Stream.of(names.split(",")).map(name -> named(name.strip())).toList();
    }

    public static Backend named(String name) {
        return KNOWN.stream()
                .filter(backend -> backend.toString().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("No backend is named '" + name + "'; there are " + KNOWN));
    }
}
