package dev.shortener.it.compare.workload;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.shortener.it.compare.load.Requests;
import dev.shortener.it.compare.load.Traffic;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.TextTable;
import dev.shortener.it.compare.rig.Contender;
import dev.shortener.it.compare.rig.Plan;
import dev.shortener.it.compare.rig.Progress;
import dev.shortener.it.compare.rig.RedisStorage;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Site;
import dev.shortener.it.redis.RedisServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The comparison's checks, against the real service on a Redis that stands for a user's. */
@Tag("slow")
class TrialIT {
    private static final Duration BRIEFLY = Duration.ofMillis(300);

    private static RedisServer redis;
    private static Rig rig;
    private static Site site;

    @BeforeAll
    static void start() throws IOException {
        redis = RedisServer.start();
        redis.call("SET", "url#theirs", "kept");
        Plan plan = new Plan(
                Path.of("..").toAbsolutePath(),
                List.of(Contender.JEDIS),
                100,
                1,
                BRIEFLY,
                BRIEFLY,
                redis.url(),
                null,
                List.of());
        rig = new Rig(plan, new Progress());
        site = rig.sites().get(0);
    }

    @AfterAll
    static void onlyTheUsersKeysAreLeft() {
        try (RedisServer closing = redis) {
            rig.close();
            assertThat(closing.call("KEYS", "*")).isEqualTo(List.of("url#theirs"));
        }
    }

    @Test
    void countedRedirectsPassAndHaveTheirCostMeasured() throws IOException {
        Trial.Outcome outcome = new Trial(site, Operation.REDIRECT).run(Rounds.FLAT_OUT, BRIEFLY);

        assertThat(outcome.replies().count(302)).isPositive();
        assertThat(outcome.redis().orElseThrow().commands()).isPositive();
    }

    @Test
    void oneRedirectThatIsNotCountedFailsTheCheck() {
        String code = site.codes().get(0);
        byte[] prefetch =
                ("GET /" + code + " HTTP/1.1\r\nHost: localhost\r\nPurpose: prefetch\r\n\r\n").getBytes(US_ASCII);
        AtomicBoolean sent = new AtomicBoolean();
        Traffic counted = Requests.hot(code);
        Traffic allButOne = (out, random) -> {
            if (sent.getAndSet(true)) {
                counted.next(out, random);
            } else {
                out.put(prefetch);
            }
        };

        assertThatExceptionOfType(CheckFailed.class)
                .isThrownBy(() -> new Trial(site, Operation.HOT, allButOne).run(Rounds.FLAT_OUT, BRIEFLY))
                .withMessageContaining("but counted");
    }

    @Test
    void wrongStatusFailsTheCheck() {
        assertThatExceptionOfType(CheckFailed.class)
                .isThrownBy(() -> new Trial(site, Operation.HOT, Requests.scanner(1)).run(Rounds.FLAT_OUT, BRIEFLY))
                .withMessageContaining("404=");
    }

    @Test
    void theLinkWithRulesSendsEveryVisitThroughAllTen() throws IOException {
        Results results = new Results(List.of(site.name()));

        new RuleCost().measure(rig, results);

        assertThat(TextTable.of(results)).contains("service CPU, times a plain link's");
    }

    @Test
    void aBaselineIsLoadedBesideTodaysJar() throws IOException {
        Plan plan = rig.plan();
        Path jar = plan.root().resolve("shortener-http/target/shortener.jar");
        Results results = new Results(List.of("jedis", "old jedis"));

        try (Rig paired = new Rig(
                new Plan(plan.root(), plan.stores(), 10, 1, BRIEFLY, BRIEFLY, plan.redisUrl(), jar, List.of()),
                new Progress())) {
            Workload.ZIPF.measurement().measure(paired, results);
        }

        assertThat(TextTable.of(results)).contains("old jedis", "service CPU, times the old");
    }

    @Test
    void usersRedisIsNeverSlowed() {
        assertThatIllegalStateException().isThrownBy(() -> ((RedisStorage) site.storage()).stall(BRIEFLY));
    }
}
