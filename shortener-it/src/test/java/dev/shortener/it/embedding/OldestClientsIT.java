package dev.shortener.it.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.redis.Deployment;
import dev.shortener.it.redis.RedisCluster;
import dev.shortener.it.redis.RedisSentinel;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.redis.Setup;
import dev.shortener.redis.jedis.JedisStore;
import dev.shortener.redis.redisson.RedissonStore;
import dev.shortener.redis.springdata.SpringDataStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each adapter's jar on the oldest client that the manual names: on one server, a Cluster and Sentinel. */
@Tag("slow")
class OldestClientsIT {
    private static Maven maven;
    private static List<Deployment> deployments;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        maven = Maven.withThisBuild(OldestClientsIT.class);
        Setup guarded = Setup.of("requirepass secret");
        deployments = List.of(RedisServer.start(guarded), RedisCluster.start(3, guarded), RedisSentinel.start(guarded));
    }

    @AfterAll
    static void stop() {
        deployments.forEach(Deployment::close);
    }

    @Test
    void jedisAdapterWorksOnItsOldestClient() throws Exception {
        Dependent project = Dependent.on(Library.JEDIS, pin("redis.clients", "jedis", "5.1.5", ""), maven, folder);

        assertUses(project, "jedis", "Jedis", "5.1.5");
        assertWorksEverywhere(project, JedisStore.class);
    }

    @Test
    void redissonAdapterWorksOnItsOldestClient() throws Exception {
        Dependent project =
                Dependent.on(Library.REDISSON, pin("org.redisson", "redisson", "3.48.0", ""), maven, folder);

        assertUses(project, "redisson", "Redisson", "3.48.0");
        assertWorksEverywhere(project, RedissonStore.class);
    }

    @Test
    void springDataAdapterWorksOnTheVersionsOfSpringBoot3() throws Exception {
        String boot = pin(
                "org.springframework.boot",
                "spring-boot-dependencies",
                "3.5.16",
                "<type>pom</type><scope>import</scope>");
        Dependent project = Dependent.on(Library.SPRINGDATA, boot, maven, folder);

        assertUses(project, "spring-data-redis", "Spring Data Redis", "3.5.13");
        assertUses(project, "lettuce-core", "Lettuce", "6.6.0");
        assertWorksEverywhere(project, SpringDataStore.class);
    }

    private static String pin(String group, String artifact, String version, String more) {
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>%s</dependency>"
                .formatted(group, artifact, version, more);
    }

    private static void assertUses(Dependent project, String artifact, String name, String version) {
        assertThat(project.jars()).anyMatch(jar -> jar.startsWith(artifact + "-" + version + "."));
        assertThat(Checkout.DOCS.resolve("library-stores.md")).content().contains(name + " " + version);
    }

    /** Redis forgets the scripts first, so that this client too has to tell a missing script from a failure. */
    private static void assertWorksEverywhere(Dependent project, Class<?> opener) throws Exception {
        deployments.forEach(deployment -> deployment.primaries().forEach(server -> server.call("SCRIPT", "FLUSH")));
        List<String> urls = deployments.stream()
                .map(deployment -> deployment.url().replace("://", "://:secret@"))
                .toList();
        project.assertWorksOnTheClassPath(opener, urls);
    }
}
