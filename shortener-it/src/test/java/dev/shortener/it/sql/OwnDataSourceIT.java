package dev.shortener.it.sql;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.contract.internal.Race;
import dev.shortener.it.database.Product;
import dev.shortener.it.database.SqlServer;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.sql.SqlOptions;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.Store;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mariadb.jdbc.MariaDbDataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** The store on a data source that an application has set up for itself. */
class OwnDataSourceIT extends OnEachSqlServer {
    private static final int THREADS = 6;
    private static final int VISITS = 5;

    @Test
    void driversPlainDataSourceWorks() throws SQLException {
        assertCountsExactly(plainDataSource());
    }

    @ParameterizedTest
    @CsvSource({"SERIALIZABLE, true", "REPEATABLE_READ, false", "READ_UNCOMMITTED, false"})
    void poolWorksWhateverItsDefaultsAndStaysOpen(String isolation, boolean autoCommit) throws SQLException {
        HikariConfig config = new HikariConfig();
        config.setDataSource(plainDataSource());
        config.setTransactionIsolation("TRANSACTION_" + isolation);
        config.setAutoCommit(autoCommit);
        config.setMaximumPoolSize(4);
        try (HikariDataSource pool = new HikariDataSource(config)) {
            assertCountsExactly(pool);

            assertThat(pool.isClosed()).isFalse();
            assertThat(pool.getHikariPoolMXBean().getActiveConnections()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void connectionGoesBackAsItCame(boolean autoCommit) throws SQLException {
        try (Connection connection = plainDataSource().getConnection()) {
            connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
            connection.setNetworkTimeout(Runnable::run, 77_000);
            connection.setAutoCommit(autoCommit);
            LentConnection lent = new LentConnection(connection, server.product());
            List<String> before = lent.state();

            assertCountsExactly(lent.dataSource());

            assertThat(lent.statesOnReturn()).containsExactly(before);
        }
    }

    /** Two instances race for a limit, and count beside it. */
    private void assertCountsExactly(DataSource source) {
        SqlOptions options = SqlOptions.defaults()
                .withTablePrefix(site.prefix())
                .withTimeout(site.options().timeout());
        try (Store one = SqlStore.using(source, options);
                Store other = SqlStore.using(source, options);
                Shortener first = shortenerOn(one);
                Shortener second = shortenerOn(other)) {
            Code open = first.shorten(URL).code();
            Code limited = second.links()
                    .create(LinkRequest.of(URL, LinkOptions.none().maxVisits(2)))
                    .code();

            List<Resolution> answers = Race.run(THREADS, thread -> {
                Shortener shortener = thread % 2 == 0 ? first : second;
                for (int i = 0; i < VISITS; i++) {
                    shortener.shorten(URL);
                    shortener.visit(open, Visitor.person().build());
                }
                return shortener.visit(limited, Visitor.person().build());
            });

            assertThat(answers)
                    .filteredOn(Resolution.Redirect.class::isInstance)
                    .hasSize(2);
            assertThat(first.statistics().summary().visitors()).isEqualTo(THREADS * VISITS + 2);
        }
        assertThat(session.number("SELECT count(*) FROM " + site.prefix() + "links"))
                .as("committed links")
                .isEqualTo(THREADS * VISITS + 2);
    }

    private DataSource plainDataSource() throws SQLException {
        if (server.product() == Product.POSTGRES) {
            PGSimpleDataSource source = new PGSimpleDataSource();
            source.setUrl(server.jdbcUrl());
            source.setUser(SqlServer.USER);
            source.setPassword(SqlServer.PASSWORD);
            return source;
        }
        MariaDbDataSource source = new MariaDbDataSource(server.jdbcUrl());
        source.setUser(SqlServer.USER);
        source.setPassword(SqlServer.PASSWORD);
        return source;
    }
}
