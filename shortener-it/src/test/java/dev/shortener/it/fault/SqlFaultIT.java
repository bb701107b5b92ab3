package dev.shortener.it.fault;

import static dev.shortener.it.fault.SqlDeployment.PREFIX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortener.Shortener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.it.database.Session;
import dev.shortener.it.database.SqlServer;
import dev.shortener.it.service.Reply;
import dev.shortener.store.Store;
import dev.shortener.visit.Visitor;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A SQL server dies, freezes or fails over, or another session is in the service's way. */
@Tag("slow")
class SqlFaultIT {
    private static final List<SqlDeployment> DEPLOYMENTS = SqlDeployment.onEachChosenServer();
    private static final String ONE_VISIT = ", \"maxVisits\": 1";

    @RegisterExtension
    static final Fleet FLEET = new Fleet(DEPLOYMENTS.stream().map(deployment -> deployment.instance));

    @AfterAll
    static void closeDeployments() throws IOException {
        for (SqlDeployment deployment : DEPLOYMENTS) {
            deployment.close();
        }
    }

    @Test
    void cachedLinksOutlastAKilledServerAndTheirVisitsArriveOnce() {
        assertOutlasts(SqlServer::kill, SqlServer::restart);
    }

    @Test
    void cachedLinksOutlastAFrozenServerAndTheirVisitsArriveOnce() {
        assertOutlasts(SqlServer::freeze, SqlServer::thaw);
    }

    /** The old primary stays up and keeps its connections, so the service has to leave it by itself. */
    @Test
    void primaryThatTurnsReadOnlyIsLeftForItsSuccessor() {
        onEach((load, deployment) -> {
            String limited = load.cachedLink(ONE_VISIT);
            String unvisited = load.link("");

            deployment.primary().setReadOnly(true);
            try {
                Outages.assertCarriesOn(load, limited);
                assertThat(load.visit(unvisited).status())
                        .as("a link that must be read")
                        .isEqualTo(302);
                assertThat(load.instance.service().output()).contains("read-only");
            } finally {
                deployment.promoteACopy();
            }

            load.awaitRecovery();
            Audit.of(load).everyAcknowledgedLinkExists().noOtherLinkExists().countedEqualsRedirected();
        });
    }

    @Test
    void editThatLosesADeadlockIsRepeatedAndTakesEffectOnce() {
        onEach((load, deployment) -> {
            String code = load.link("");
            SqlServer server = deployment.primary();
            long before = server.deadlocks();
            // The server picks the loser, and on a busy machine it may be this test's session.
            int edits = 0;
            boolean serviceLost = false;
            while (!serviceLost) {
                assertThat(++edits).as("tries to make the service lose").isLessThan(10);
                serviceLost = editIntoADeadlock(load, server, code, "Edit " + edits);
            }

            Load.until("the server reports a deadlock", () -> server.deadlocks() > before);
            assertThat(load.admin()
                            .get("/api/v1/links/" + code + "/history")
                            .json()
                            .path("changes"))
                    .hasSize(edits);
            load.awaitRecovery();
            Audit.of(load).everyAcknowledgedLinkExists().countedEqualsRedirected();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"totals", "journal_end"})
    void instanceThatFreezesWithALockHoldsUpOthersOnlyForAWhile(String table) {
        onEach((load, deployment) -> {
            try (Store store = load.instance.openStore();
                    Shortener other = Shortener.builder()
                            .baseUrl("https://sho.example")
                            .store(store)
                            .build()) {
                try {
                    freezeWithLock(load, deployment.primary(), "SELECT * FROM " + PREFIX + table + " FOR UPDATE");

                    await("another instance creates and counts")
                            .atMost(Load.PATIENCE.multipliedBy(2))
                            .ignoreException(StoreUnavailableException.class)
                            .until(() -> visitorsOfANewLink(other) == 1);
                } finally {
                    load.instance.service().signal("CONT");
                }
            }

            load.awaitRecovery();
            Audit.of(load)
                    .everyAcknowledgedLinkExists()
                    .everyRedirectIsCounted()
                    .nothingCountsTwice();
        });
    }

    private static void assertOutlasts(Consumer<SqlServer> fault, Consumer<SqlServer> repair) {
        onEach((load, deployment) -> {
            String limited = load.cachedLink(ONE_VISIT);
            String unvisited = load.link("");

            fault.accept(deployment.primary());
            try {
                Outages.assertCarriesOnWithoutStore(load, limited, unvisited);
            } finally {
                repair.accept(deployment.primary());
            }

            load.awaitRecovery();
            Audit.of(load).everyAcknowledgedLinkExists().countedEqualsRedirected();
            assertThat(load.instance.service().output()).doesNotContain("sesame", "\tat ");
        });
    }

    /**
     * Locks the link, lets an edit take the totals and wait for the link, and then asks for the totals.
     *
     * @return whether this session got them, which it can only if the server has ended the edit's transaction
     */
    private static boolean editIntoADeadlock(Load load, SqlServer server, String code, String title) {
        CompletableFuture<Reply> edit;
        boolean won = true;
        try (Session session = server.connect()) {
            session.run("CREATE TABLE IF NOT EXISTS ballast (number INT PRIMARY KEY)");
            session.run("BEGIN");
            // InnoDB ends the transaction that has written less, and PostgreSQL the one that has waited longer.
            session.run(IntStream.range(0, 1000)
                    .mapToObj(number -> "(" + number + ")")
                    .collect(Collectors.joining(", ", "INSERT INTO ballast VALUES ", "")));
            session.run("SELECT id FROM %slinks WHERE folded = lower('%s') AND code = '%2$s' FOR UPDATE"
                    .formatted(PREFIX, code));
            edit = CompletableFuture.supplyAsync(
                    () -> load.admin().patch("/api/v1/links/" + code, "{\"title\": \"" + title + "\"}"),
                    Load.NEW_THREAD);
            Load.until("the edit waits for the link", () -> server.lockWaits() > 0);
            try {
                session.run("SELECT 1 FROM " + PREFIX + "totals FOR UPDATE");
            } catch (IllegalStateException e) {
                assertThat(e).hasMessageFindingMatch("[Dd]eadlock");
                won = false;
            }
            session.run("ROLLBACK");
        }
        assertThat(edit.join().status()).as("the edit: %s", edit.join()).isEqualTo(200);
        return won;
    }

    /** The service is stopped while it waits for the lock, so it gets the lock and cannot go on. */
    private static void freezeWithLock(Load load, SqlServer server, String lock) {
        try (Session session = server.connect()) {
            session.run("BEGIN");
            session.run(lock);
            Load.until("the service waits for the lock", () -> server.lockWaits() > 0);
            load.instance.service().signal("STOP");
            session.run("ROLLBACK");

            await("the frozen service has the lock")
                    .untilAsserted(() -> assertThatThrownBy(() -> session.run(lock + " NOWAIT"))
                            .hasMessageFindingMatch("[Ll]ock"));
        }
    }

    private static long visitorsOfANewLink(Shortener shortener) {
        Code code = shortener.shorten("https://example.org/").code();
        shortener.visit(code, Visitor.person().build());
        return shortener.links().get(code).visitors();
    }

    private static void onEach(BiConsumer<Load, SqlDeployment> test) {
        FLEET.each(load -> test.accept(
                load,
                DEPLOYMENTS.stream()
                        .filter(deployment -> deployment.instance == load.instance)
                        .findFirst()
                        .orElseThrow()));
    }
}
