package dev.shortener.example;

import com.zaxxer.hikari.HikariDataSource;
import dev.shortener.Shortener;
import dev.shortener.link.CreatedLink;
import dev.shortener.sql.SqlOptions;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.Store;
import dev.shortener.visit.Visitor;

/** Shares the application's pool. Run it with {@code mvn -q compile exec:java -Dexec.args="JDBC_URL USER PASSWORD"}. */
public final class OnSql {
    private OnSql() {}

    public static void main(String[] args) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(args[0]);
        pool.setUsername(args[1]);
        pool.setPassword(args[2]);
        pool.setConnectionTimeout(2_000);

        SqlOptions options = SqlOptions.defaults().withTablePrefix("links_");
        try (Store store = SqlStore.using(pool, options);
                Shortener shortener = Shortener.builder()
                        .baseUrl("https://sho.rt")
                        .store(store)
                        .build()) {
            CreatedLink link = shortener.shorten("https://example.com/a/long/path");
            shortener.visit(link.code(), Visitor.person().build());
            System.out.println(shortener.statistics().summary());
        }

        System.out.println("the pool is still open: " + pool.isRunning());
        pool.close();
    }
}
