package dev.shortener.it.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.embedded.EmbeddedStore;
import dev.shortener.it.database.Durability;
import dev.shortener.it.database.Product;
import dev.shortener.it.database.SqlServer;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.redis.jedis.JedisStore;
import dev.shortener.redis.redisson.RedissonStore;
import dev.shortener.redis.springdata.SpringDataStore;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.memory.MemoryStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What one dependency brings with it, and that this is enough for a modular application. */
@Tag("slow")
class DependenciesIT {
    private static final Set<String> WATCHED = Set.of(
            "shortener-core",
            "shortener-embedded",
            "shortener-sql-common",
            "shortener-sql",
            "shortener-visitor",
            "shortener-files",
            "shortener-redis-common",
            "shortener-redis-jedis",
            "shortener-redis-redisson",
            "shortener-redis-springdata",
            "sqlite-jdbc",
            "HikariCP",
            "postgresql",
            "mariadb-java-client",
            "jedis",
            "redisson",
            "spring-data-redis",
            "lettuce-core",
            "uap-java",
            "commons-csv",
            "picocli",
            "micronaut-core",
            "slf4j-simple",
            "junit-jupiter");

    private static Maven maven;
    private static RedisServer redis;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        maven = Maven.withThisBuild(DependenciesIT.class);
        redis = RedisServer.start();
    }

    @AfterAll
    static void stop() {
        redis.close();
    }

    @Test
    void coreBringsNothing() throws Exception {
        Dependent project = Dependent.on(Library.CORE, "", maven, folder);

        assertThat(project.jars()).containsExactly(Library.CORE.jar());
        project.assertWorksOnTheModulePath(MemoryStore.class, List.of("memory"));
    }

    @Test
    void embeddedStoreBringsOnlySqlite() throws Exception {
        Dependent project = Dependent.on(Library.EMBEDDED, "", maven, folder);

        assertThat(watched(project))
                .containsExactlyInAnyOrder(
                        "shortener-core", "shortener-sql-common", "shortener-embedded", "sqlite-jdbc");
        project.assertWorksOnTheModulePath(EmbeddedStore.class, List.of("data"));
    }

    @Test
    void sqlStoreBringsItsPoolAndNoDriver() throws Exception {
        Dependent project = Dependent.on(Library.SQL, "", maven, folder);

        assertThat(watched(project))
                .containsExactlyInAnyOrder("shortener-core", "shortener-sql-common", "shortener-sql", "HikariCP");
        try (SqlServer server = SqlServer.start(Product.POSTGRES, Durability.KILL)) {
            project.withJarOf(org.postgresql.Driver.class)
                    .assertWorksOnTheModulePath(SqlStore.class, List.of(server.urlWithCredentials()));
        }
    }

    @Test
    void jedisAdapterBringsOnlyJedis() throws Exception {
        assertAdapterBrings(Library.JEDIS, JedisStore.class, "jedis");
    }

    @Test
    void redissonAdapterBringsOnlyRedisson() throws Exception {
        assertAdapterBrings(Library.REDISSON, RedissonStore.class, "redisson");
    }

    @Test
    void springDataAdapterBringsOnlySpringDataAndLettuce() throws Exception {
        assertAdapterBrings(Library.SPRINGDATA, SpringDataStore.class, "spring-data-redis", "lettuce-core");
    }

    /** A Redis client or a pool would make Spring Boot look for servers that the application does not have. */
    @Test
    void starterBringsTheEmbeddedStoreAndNoOtherClient() throws Exception {
        assertThat(watched(Dependent.on(Library.STARTER, "", maven, folder)))
                .filteredOn(jar -> !jar.startsWith("shortener-"))
                .containsExactlyInAnyOrder("sqlite-jdbc", "uap-java");
    }

    @Test
    void visitorLibraryBringsItsParserAndNoWebFramework() throws Exception {
        Dependent project = Dependent.on(Library.VISITOR, "", maven, folder);

        assertThat(watched(project)).containsExactlyInAnyOrder("shortener-core", "shortener-visitor", "uap-java");
        assertThat(project.jars()).noneMatch(jar -> jar.startsWith("netty-"));
        RedirectServerTrial.assertRedirectsAndCounts(
                project.startExampleOnTheModulePath("visitor", "RedirectServer", "jdk.httpserver"));
    }

    @Test
    void filesLibraryBringsItsParsersAndNoWebFramework() throws Exception {
        Dependent project = Dependent.on(Library.FILES, "", maven, folder);

        assertThat(watched(project)).containsExactlyInAnyOrder("shortener-core", "shortener-files", "commons-csv");
        assertThat(project.jars()).noneMatch(jar -> jar.startsWith("netty-"));
        assertThat(project.startExampleOnTheModulePath("files", "BackupAndSheet")
                        .succeed())
                .contains("https://sho.rt/menu", "restored: 1");
    }

    private void assertAdapterBrings(Library adapter, Class<?> opener, String... client) throws Exception {
        Dependent project = Dependent.on(adapter, "", maven, folder);

        assertThat(watched(project))
                .contains("shortener-core", "shortener-redis-common", adapter.artifact())
                .contains(client)
                .hasSize(3 + client.length);
        project.assertWorksOnTheModulePath(opener, List.of(redis.url()));
    }

    private static List<String> watched(Dependent project) {
        return project.jars().stream()
                .map(jar -> jar.replaceFirst("-\\d.*", ""))
                .filter(WATCHED::contains)
                .toList();
    }
}
