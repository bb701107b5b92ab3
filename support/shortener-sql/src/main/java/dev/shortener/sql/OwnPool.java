package dev.shortener.sql;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import dev.shortener.StoreUnavailableException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Opens a pool of the store's own. Only this class needs HikariCP, so an application that lends its own can leave it out. */
final class OwnPool {
    private OwnPool() {}

    /**
     * To the servers' own clients and to pgJDBC, a URL that says nothing about TLS means TLS
     * where the server has it, with no check of the certificate. Hosts write their URLs for that, and MariaDB's driver has no
     * such mode.
     */
    static Connections to(SqlUrl url, SqlOptions options) {
        try {
            try {
                return pool(url, options, url.leavesTlsOpen() ? "trust" : null);
            } catch (SqlFailure failure) {
                if (url.leavesTlsOpen() && failure.isLackOfTls()) {
                    return pool(url, options, "disable");
                }
                throw failure;
            }
        } catch (SqlFailure failure) {
            throw failure.toUnavailable();
        }
    }

    /** What the URL says wins over the driver's properties that are set here. */
    private static Connections pool(SqlUrl url, SqlOptions options, @Nullable String sslMode) {
        HikariConfig config = new HikariConfig();
        if (sslMode != null) {
            config.addDataSourceProperty("sslMode", sslMode);
        }
        config.setPoolName("shortener");
        config.setJdbcUrl(url.jdbc());
        options.username().or(url::username).ifPresent(config::setUsername);
        options.password().or(url::password).ifPresent(config::setPassword);
        config.setMaximumPoolSize(options.poolSize());
        config.setMinimumIdle(SqlOptions.MIN_POOL_SIZE);
        config.setConnectionTimeout(options.timeout().toMillis());
        config.setValidationTimeout(options.timeout().toMillis() / 4);
        config.setAutoCommit(false);
        if (url.isPostgresql()) {
            String seconds = Long.toString(options.timeout().toSeconds());
            config.addDataSourceProperty("ApplicationName", "shortener");
            config.addDataSourceProperty("reWriteBatchedInserts", "true");
            config.addDataSourceProperty("connectTimeout", seconds);
            config.addDataSourceProperty("socketTimeout", seconds);
        } else {
            config.addDataSourceProperty(
                    "connectTimeout", Long.toString(options.timeout().toMillis()));
            config.addDataSourceProperty("rewriteBatchedStatements", "true");
            config.addDataSourceProperty("allowLocalInfile", "false");
        }
        try {
            HikariDataSource pool = new HikariDataSource(config);
            return new Connections(pool, pool.getHikariPoolMXBean()::softEvictConnections, pool::close);
        } catch (PoolInitializationException e) {
            throw e.getCause() instanceof SQLException cause
                    ? new SqlFailure(cause)
                    : new StoreUnavailableException("The database's driver cannot use this URL. Check its parameters.");
        }
    }
}
