package dev.shortener.it.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.backend.Backends;
import dev.shortener.it.backend.Site;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.RedisServer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The service ends while its clients are busy. */
@Tag("slow")
class ProcessEndIT {
    @AutoClose
    private static final RedisServer REDIS = RedisServer.start();

    @AutoClose
    private static final Site FOLDER = Backends.named("embedded").newSite();

    @AutoClose
    private static final Site TABLES = Backends.named("postgres").newSite();

    @RegisterExtension
    static final Fleet FLEET = new Fleet(
            Stream.concat(Fleet.everyAdapterOn(REDIS), Stream.of(FOLDER, TABLES).map(Instance::on)));

    @Test
    void killedServiceLosesNothingThatItAcknowledged() {
        FLEET.each(load -> {
            load.instance.service().kill();

            awaitAllCutOff(load);
            assertThat(load.told.visitFailures()).as("visits in flight").isEqualTo(Load.VISITORS);
            Audit.ofEnded(load)
                    .everyAcknowledgedLinkExists()
                    .everyRedirectIsCounted()
                    .nothingCountsTwice();
        });
    }

    @Test
    void terminatedServiceCountsExactlyWhatItRedirected() {
        // Makes sure that the signal finds requests waiting for the store.
        Load.until("Redis holds up calls", () -> {
            REDIS.call("CLIENT", "PAUSE", "700", "WRITE");
            return Integer.parseInt(REDIS.info("blocked_clients")) >= Adapter.values().length;
        });

        FLEET.each(load -> {
            assertThat(load.instance.service().terminate()).isIn(0, 143);

            awaitAllCutOff(load);
            Audit.ofEnded(load)
                    .everyAcknowledgedLinkExists()
                    .noOtherLinkExists()
                    .countedEqualsRedirected();
        });
    }

    @Test
    void serviceThatIsTerminatedInAnOutageEndsAndSaysWhatItLoses() {
        REDIS.freeze();
        try {
            FLEET.each(load -> {
                if (load.instance.isOnRedis()) {
                    load.awaitHealth(503);
                    load.awaitRedirects();

                    assertThat(load.instance.service().terminate()).isIn(0, 143);
                    assertThat(load.instance.service().output()).containsPattern("Stopping with \\d{3,} visits");
                }
            });
        } finally {
            REDIS.thaw();
        }

        FLEET.each(load -> Audit.ofEnded(load).everyAcknowledgedLinkExists().nothingCountsTwice());
    }

    private static void awaitAllCutOff(Load load) {
        Load.until("every client is cut off", () -> load.told.cutOff.get() == Load.VISITORS + 1);
    }
}
