package dev.shortener.it.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.it.backend.SqlBackend;
import dev.shortener.it.backend.SqlSite;
import dev.shortener.it.database.Session;
import dev.shortener.it.database.SqlServer;
import dev.shortener.store.Store;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a subclass's tests once per server, each test on a site that has no tables yet. */
@ParameterizedClass(name = "{0}")
@MethodSource("dev.shortener.it.backend.SqlBackend#chosen")
@Timeout(120)
abstract class OnEachSqlServer {
    static final String URL = "https://example.com/größe/😀";

    @Parameter
    SqlBackend backend;

    SqlServer server;
    SqlSite site;

    /** Looks at the database past the store. */
    Session session;

    @BeforeEach
    final void makeSite() {
        server = backend.server();
        site = backend.newSite();
        session = server.connect();
    }

    @AfterEach
    final void closeSite() {
        session.close();
        site.close();
    }

    static Shortener shortenerOn(Store store) {
        return Shortener.builder().baseUrl("https://sho.example").store(store).build();
    }

    /** Makes a link, and sees that the store gives it back. */
    static Code shorten(Store store) {
        try (Shortener shortener = shortenerOn(store)) {
            Code code = shortener.shorten(URL).code();
            assertThat(shortener.links().get(code).target().value()).isEqualTo(URL);
            return code;
        }
    }
}
