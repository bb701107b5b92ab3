package dev.shortener.it.compare.rig;

import dev.shortener.it.database.Durability;
import dev.shortener.it.database.Product;
import dev.shortener.it.database.SqlServer;
import dev.shortener.sql.SqlOptions;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.Store;
import java.time.Duration;
import java.util.Map;

/** A SQL server that the comparison started, which waits for the disk as it does by default. Closing removes it. */
final class SqlStorage implements Storage, AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final SqlServer server;

    SqlStorage(Product product) {
        server = SqlServer.start(product, Durability.POWER_CUT);
    }

    @Override
    public Store open(Contender through) {
        return SqlStore.connect(
                server.urlWithCredentials(), SqlOptions.defaults().withTimeout(TIMEOUT));
    }

    @Override
    public Map<String, String> settings() {
        return Map.of("SHORTENER_SQL_URL", server.urlWithCredentials());
    }

    @Override
    public void close() {
        server.close();
    }
}
