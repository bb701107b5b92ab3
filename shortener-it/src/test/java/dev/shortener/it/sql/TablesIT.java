package dev.shortener.it.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.Shortener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import dev.shortener.code.Code;
import dev.shortener.contract.internal.Race;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Store;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a store makes its tables, and which ones it leaves alone. */
class TablesIT extends OnEachSqlServer {
    private static final int INSTANCES = 8;

    @Test
    void instancesThatOpenAnEmptyDatabaseTogetherShareOneStore() {
        List<Code> codes = Race.run(INSTANCES, instance -> shorten(site.open()));

        assertThat(codes).doesNotHaveDuplicates();
        assertThat(site.open().stats().totals(Instant.now())).isEqualTo(new LinkTotals(INSTANCES, INSTANCES));
        assertThat(session.run("SELECT version FROM " + site.prefix() + "format"))
                .containsExactly("1");
    }

    @Test
    void storeThatMustExistMakesNoTable() {
        Supplier<Store> existing =
                () -> SqlStore.connect(server.url(), site.options().withExistingOnly(true));

        assertThatThrownBy(existing::get)
                .isInstanceOfSatisfying(
                        StoreUnavailableException.class,
                        e -> assertThat(e.reason()).isEqualTo(Reason.MISSING));
        assertThat(session.tables(site.prefix())).isEmpty();

        site.open();
        try (Store store = existing.get()) {
            shorten(store);
        }
    }

    @Test
    void newerFormatIsRefusedOnOpening() {
        site.open().close();
        setFormat(99);

        assertThatThrownBy(site::open)
                .isInstanceOfSatisfying(
                        StoreUnavailableException.class,
                        e -> assertThat(e.reason()).isEqualTo(Reason.OTHER))
                .hasMessageContaining("format 99");
    }

    @Test
    void newerFormatStopsARunningStoreUntilItIsGone() {
        Store store = site.open();

        setFormat(99);
        assertThatThrownBy(store::checkFormat).hasMessageContaining("format 99");
        assertThatThrownBy(() -> store.meta().put("name", "value")).isInstanceOf(StoreUnavailableException.class);
        assertThatThrownBy(() -> store.meta().get("name")).isInstanceOf(StoreUnavailableException.class);

        setFormat(1);
        assertThat(store.checkFormat().isUpgradable()).isFalse();
        assertThat(store.meta().get("name")).isEmpty();
    }

    /** The second prefix matches the first as a pattern would, where an underscore is any character. */
    @Test
    void prefixesThatResembleEachOtherAreTwoStores() {
        try (Store first = connect("axb_");
                Store second = connect("a_b_")) {
            Code code = shorten(first);

            try (Shortener other = shortenerOn(second)) {
                assertThat(other.info(code)).isEmpty();
                assertThat(other.statistics().summary().links()).isZero();
            }
        }
    }

    @Test
    void everyTableHasThePrefix() {
        List<String> before = session.tables("");

        shorten(site.open());

        assertThat(session.tables(""))
                .filteredOn(name -> !before.contains(name))
                .isNotEmpty()
                .allMatch(name -> name.startsWith(site.prefix()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"links", "totals", "format"})
    void someoneElsesTableWithOneOfOurNamesIsRefusedAndLeftAlone(String name) {
        String table = site.prefix() + name;
        session.run("CREATE TABLE " + table + " (note VARCHAR(20))");
        session.run("INSERT INTO " + table + " VALUES ('theirs')");

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(site::open)
                    .isInstanceOfSatisfying(
                            StoreUnavailableException.class,
                            e -> assertThat(e.reason()).isEqualTo(Reason.OTHER))
                    .hasMessageContaining(table);
        }
        assertThat(session.run("SELECT * FROM " + table)).containsExactly("theirs");
        assertThat(session.tables(site.prefix())).containsExactly(table);
    }

    private Store connect(String morePrefix) {
        return SqlStore.connect(server.url(), site.options().withTablePrefix(site.prefix() + morePrefix));
    }

    private void setFormat(int version) {
        session.run("UPDATE " + site.prefix() + "format SET version = " + version);
    }
}
