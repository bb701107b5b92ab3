package dev.shortener.it.backend;

import dev.shortener.it.database.Durability;
import dev.shortener.it.database.Product;
import dev.shortener.it.database.SqlServer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The SQL store on one product. Its server starts when first needed, and all sites share it. */
public record SqlBackend(Product product) implements Backend {
    private static final Map<Product, SqlServer> STARTED = new EnumMap<>(Product.class);

    public static List<SqlBackend> all() {
        return Stream.of(Product.values()).map(SqlBackend::new).toList();
    }

    /** Those that the contract runs on, or else PostgreSQL, so that no test of the SQL store is left without one. */
    public static List<SqlBackend> chosen() {
        List<SqlBackend> named = all().stream().filter(Backends.all()::contains).toList();
        return named.isEmpty() ? List.of(new SqlBackend(Product.POSTGRES)) : named;
    }

    /** A test must not stop or reconfigure this server: it starts its own for that. */
    public SqlServer server() {
        synchronized (STARTED) {
            return STARTED.computeIfAbsent(product, key -> SqlServer.start(key, Durability.KILL));
        }
    }

    @Override
    public SqlSite newSite() {
        return new SqlSite(server());
    }

    @Override
    public String toString() {
        return product.toString();
    }
}
