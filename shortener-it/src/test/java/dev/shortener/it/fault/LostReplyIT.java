package dev.shortener.it.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.fault.LossyProxy.Loss;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.service.Reply;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Redis runs a script or a SQL server commits, and the reply never arrives. */
@Tag("slow")
class LostReplyIT {
    /** Text that only a batch of visits holds, and text that only a delete holds. */
    private record Writes(String counting, String deleting) {}

    private static final Writes ON_REDIS = new Writes("receipt_ttl", "request_id");
    private static final Writes ON_SQL = new Writes(
            "INSERT INTO " + SqlDeployment.PREFIX + "journal (", "DELETE FROM " + SqlDeployment.PREFIX + "links");

    private static final List<SqlDeployment> SQL = SqlDeployment.onEachChosenServer();
    private static final Map<Instance, LossyProxy> PROXIES = new ConcurrentHashMap<>();

    @AutoClose
    private static final RedisServer REDIS = RedisServer.start();

    @RegisterExtension
    static final Fleet FLEET = new Fleet(Stream.concat(
            Fleet.everyAdapterOn(REDIS).map(LostReplyIT::behindAProxy),
            SQL.stream().map(LostReplyIT::behindItsProxy)));

    @AfterAll
    static void closeProxies() throws IOException {
        for (LossyProxy proxy : PROXIES.values()) {
            proxy.close();
        }
        for (SqlDeployment deployment : SQL) {
            deployment.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachWriteTakesEffectOnceAndReportsSuccess(Loss loss) {
        FLEET.each(load -> {
            Writes writes = load.instance.isOnRedis() ? ON_REDIS : ON_SQL;
            // A script that Redis does not know yet would be refused, not run.
            delete(load, edited(load, load.link("")));

            CompletableFuture<Void> batch = PROXIES.get(load.instance).loseReplyTo(writes.counting(), loss);
            assertThat(batch).as("a batch loses its reply").succeedsWithin(Load.PATIENCE);
            load.awaitService();

            String target = load.newTarget() + "/created";
            Reply created = losing(load, target, loss, () -> load.create(target, ""));
            assertThat(created.status()).as("the create: %s", created).isEqualTo(201);
            load.awaitService();

            String code = load.link("");
            losing(load, titleFor(code), loss, () -> edited(load, code));
            assertThat(load.admin().get(path(code) + "/history").json().path("changes"))
                    .hasSize(1);
            load.awaitService();

            losing(load, writes.deleting(), loss, () -> delete(load, code));
            load.awaitRecovery();

            Audit.of(load).everyAcknowledgedLinkExists().noOtherLinkExists().countedEqualsRedirected();
        });
    }

    private static <T> T losing(Load load, String text, Loss loss, Supplier<T> request) {
        CompletableFuture<Void> lost = PROXIES.get(load.instance).loseReplyTo(text, loss);
        T result = request.get();
        assertThat(lost).as("the command with %s loses its reply", text).succeedsWithin(Load.PATIENCE);
        return result;
    }

    private static String edited(Load load, String code) {
        Reply reply = load.admin().patch(path(code), "{\"title\": \"" + titleFor(code) + "\"}");
        assertThat(reply.status()).as("the edit: %s", reply).isEqualTo(200);
        assertThat(load.admin().get(path(code)).text("title")).isEqualTo(titleFor(code));
        return code;
    }

    private static Reply delete(Load load, String code) {
        Reply reply = load.admin().delete(path(code));
        assertThat(reply.status()).as("the delete: %s", reply).isEqualTo(204);
        load.told.links.remove(code);
        return reply;
    }

    private static String titleFor(String code) {
        return "Edited " + code;
    }

    private static String path(String code) {
        return "/api/v1/links/" + code;
    }

    private static Instance behindItsProxy(SqlDeployment deployment) {
        PROXIES.put(deployment.instance, deployment.proxy);
        return deployment.instance;
    }

    private static Instance behindAProxy(Instance instance) {
        LossyProxy proxy = new LossyProxy(REDIS);
        PROXIES.put(instance, proxy);
        return instance.with("SHORTENER_REDIS_URL", proxy.redisUrl());
    }
}
