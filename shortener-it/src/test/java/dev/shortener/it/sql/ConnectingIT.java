package dev.shortener.it.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import dev.shortener.it.database.Product;
import dev.shortener.it.database.SqlServer;
import dev.shortener.it.redis.Scratch;
import dev.shortener.sql.SqlOptions;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.Store;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** URLs, credentials, and what a store says when it cannot connect. */
class ConnectingIT extends OnEachSqlServer {
    @Test
    void urlMayHoldEncodedCredentials() {
        assertWorks(server.urlWithCredentials(), SqlOptions.defaults().withTablePrefix(site.prefix()));
    }

    /** Under test, MySQL has a certificate that it signed itself, and the others have none. */
    @Test
    void urlThatSaysNothingAboutTlsWorks() {
        assertWorks(server.url().replaceFirst("\\?.*", ""), site.options());
    }

    @Test
    void jdbcUrlWorksToo() {
        assertWorks(server.jdbcUrl(), site.options());
    }

    @Test
    void optionsWinOverTheCredentialsOfAUrl() {
        assertWorks(server.url().replace("://", "://stranger:wrong@"), site.options());
    }

    @Test
    void wrongPasswordIsNotWorthWaitingFor() {
        assertRefused(server.url(), site.options().withPassword("sesame-street"), Reason.OTHER);
    }

    @Test
    void databaseThatDoesNotExistIsNotWorthWaitingFor() {
        assertRefused(server.url().replace("/" + SqlServer.DATABASE, "/nowhere"), site.options(), Reason.OTHER);
    }

    /** None of the servers under test has a certificate that the JVM trusts. */
    @Test
    void tlsThatTheServerCannotGiveIsNotWorthWaitingFor() {
        String tls = server.product() == Product.POSTGRES ? "?sslmode=verify-full" : "?sslMode=verify-full";

        assertRefused(server.url().replaceFirst("\\?.*", "") + tls, site.options(), Reason.OTHER);
    }

    @Test
    void serverThatIsNotUpIsWorthWaitingFor() {
        assertRefused(
                server.urlAt(Scratch.port()), site.options().withTimeout(Duration.ofSeconds(1)), Reason.NOT_READY);
    }

    private void assertWorks(String url, SqlOptions options) {
        try (Store store = SqlStore.connect(url, options)) {
            shorten(store);
        }
        assertThat(session.number("SELECT count(*) FROM " + site.prefix() + "links"))
                .isEqualTo(1);
    }

    private static void assertRefused(String url, SqlOptions options, Reason reason) {
        assertThatThrownBy(() -> SqlStore.connect(url, options))
                .isInstanceOfSatisfying(
                        StoreUnavailableException.class,
                        e -> assertThat(e.reason()).isEqualTo(reason))
                .hasMessageNotContainingAny("sesame", "\n");
    }
}
