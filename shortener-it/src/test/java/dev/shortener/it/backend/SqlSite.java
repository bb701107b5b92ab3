package dev.shortener.it.backend;

import dev.shortener.it.database.Session;
import dev.shortener.it.database.SqlServer;
import dev.shortener.sql.SqlOptions;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A fresh table prefix, whose tables go when the site is closed. */
public final class SqlSite implements Site {
    /** Only a test about outages should meet the timeout, however busy the machine is. */
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private static final AtomicInteger SITES = new AtomicInteger();

    private final SqlServer server;
    private final SqlOptions options = SqlOptions.defaults()
            .withTablePrefix("site" + SITES.incrementAndGet() + "_")
            .withUsername(SqlServer.USER)
            .withPassword(SqlServer.PASSWORD)
            .withTimeout(TIMEOUT);
    private final List<Store> opened = new CopyOnWriteArrayList<>();

    public SqlSite(SqlServer server) {
        this.server = server;
    }

    public SqlServer server() {
        return server;
    }

    public SqlOptions options() {
        return options;
    }

    public String prefix() {
        return options.tablePrefix();
    }

    @Override
    public Store open() {
        Store store = SqlStore.connect(server.url(), options);
        opened.add(store);
        return store;
    }

    @Override
    public Map<String, String> environment() {
        return Map.of(
                "SHORTENER_STORE",
                "sql",
                "SHORTENER_SQL_URL",
                server.url(),
                "SHORTENER_SQL_USERNAME",
                SqlServer.USER,
                "SHORTENER_SQL_PASSWORD",
                SqlServer.PASSWORD,
                "SHORTENER_SQL_TABLE_PREFIX",
                prefix(),
                "SHORTENER_SQL_TIMEOUT",
                TIMEOUT.toSeconds() + "s");
    }

    @Override
    public void close() {
        opened.forEach(Store::close);
        try (Session session = server.connect()) {
            session.dropTables(prefix());
        }
    }
}
