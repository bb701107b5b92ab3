package dev.shortener.it.fault;

import static dev.shortener.it.fault.Outages.assertCarriesOn;
import static dev.shortener.it.fault.Outages.assertRefusedPromptly;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.redis.Setup;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One Redis dies, freezes, fills up or refuses writes, and then returns. */
@Tag("slow")
class OutageIT {
    @AutoClose
    private static final RedisServer REDIS = RedisServer.start(Setup.durable());

    @RegisterExtension
    static final Fleet FLEET = new Fleet(Fleet.everyAdapterOn(REDIS));

    private final Map<Load, String> limited = new ConcurrentHashMap<>();
    private final Map<Load, String> unvisited = new ConcurrentHashMap<>();

    @BeforeEach
    void makeLinks() {
        FLEET.each(load -> {
            limited.put(load, load.cachedLink(", \"maxVisits\": 1"));
            unvisited.put(load, load.link(""));
        });
    }

    /** Ends whatever fault a failed test has left. */
    @AfterEach
    void restartRedis() {
        FLEET.each(Load::stop);
        REDIS.restart();
        FLEET.each(load -> load.awaitHealth(200));
    }

    @Test
    void cachedLinksOutlastAKilledRedisAndTheirVisitsArriveOnce() {
        REDIS.kill();
        FLEET.each(this::assertCarriesOnWithoutRedis);
        REDIS.restart();

        FLEET.each(load -> {
            load.awaitRecovery();
            Audit.of(load).everyAcknowledgedLinkExists().countedEqualsRedirected();
        });
    }

    @Test
    void cachedLinksOutlastAFrozenRedisAndTheirVisitsArriveOnce() {
        REDIS.freeze();
        try {
            FLEET.each(this::assertCarriesOnWithoutRedis);
        } finally {
            REDIS.thaw();
        }

        FLEET.each(load -> {
            load.awaitRecovery();
            Audit.of(load).everyAcknowledgedLinkExists().countedEqualsRedirected();
        });
    }

    @ParameterizedTest
    @EnumSource
    void refusedWritesAreAnOutageThatLeavesNothingHalfWritten(Refusal refusal) throws IOException {
        refusal.begin(REDIS);
        FLEET.each(load -> {
            assertCarriesOn(load, limited.get(load));
            String path = "/api/v1/links/" + unvisited.get(load);
            assertRefusedPromptly(() -> load.admin().patch(path, "{\"url\": \"https://example.org/\"}"));
            assertRefusedPromptly(() -> load.admin().delete(path));
            assertThat(load.instance.service().output()).contains(refusal.cause);
        });
        refusal.end(REDIS);

        FLEET.each(load -> {
            load.awaitRecovery();
            Audit.of(load).everyAcknowledgedLinkExists().noOtherLinkExists().countedEqualsRedirected();
        });
    }

    @Test
    void fullRedisRefusesCreatesButCountsAndDeletes() {
        REDIS.call("CONFIG", "SET", "maxmemory", "1");
        FLEET.each(load -> {
            assertRefusedPromptly(() -> load.create(load.newTarget(), ""));
            Load.awaitMore("refused creates", 5, load.told.failedCreates::get);
            load.awaitRedirects();
            assertThat(load.visit(limited.get(load)).status()).isEqualTo(302);
            assertThat(load.admin()
                            .delete("/api/v1/links/" + unvisited.get(load))
                            .status())
                    .isEqualTo(204);
            load.told.links.remove(unvisited.get(load));

            assertThat(load.told.failedVisits).isEmpty();
            Audit.of(load).everyAcknowledgedLinkExists().noOtherLinkExists().countedEqualsRedirected();
        });

        REDIS.call("CONFIG", "SET", "maxmemory", "0");
        FLEET.each(load -> load.link(""));
    }

    private void assertCarriesOnWithoutRedis(Load load) {
        Outages.assertCarriesOnWithoutStore(load, limited.get(load), unvisited.get(load));
    }
}
