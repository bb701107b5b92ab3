package dev.shortener.it.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.shortener.it.architecture.PackageLists.CORE_API;
import static dev.shortener.it.architecture.PackageLists.PORTS;
import static dev.shortener.it.architecture.PackageLists.array;
import static dev.shortener.it.architecture.PackageLists.join;
import static dev.shortener.it.architecture.PackageLists.mayUseOnly;
import static dev.shortener.it.architecture.PackageLists.packages;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.shortener.sql.SqlStore;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each module may use besides itself and the JDK. */
class AllowListsIT {
    private static final List<String> STORE = join(PORTS, packages("internal"));
    private static final List<String> SQL = join(STORE, packages("sql.internal"));
    private static final List<String> REDIS = join(STORE, packages("redis", "redis.internal.."));
    private static final List<String> CONCRETE_STORES =
            packages("store.memory", "embedded", "redis.jedis", "redis.redisson", "redis.springdata");

    private static final List<String> FOR_VISITORS = List.of(
            "gg.jte..",
            "com.fasterxml.jackson.core",
            "ua_parser",
            "inet.ipaddr..",
            "com.maxmind.db",
            "com.github.benmanes.caffeine..",
            "io.github.bucket4j..");
    private static final List<String> FOR_FILES =
            List.of("com.fasterxml.jackson..", "org.apache.commons.csv", "org.apache.commons.io..");
    private static final List<String> FOR_THE_SERVICE = List.of(
            "io.micronaut..",
            "io.netty..",
            "jakarta..",
            "reactor..",
            "com.fasterxml.jackson..",
            "io.swagger..",
            "gg.jte..",
            "com.google.zxing..",
            "com.nimbusds..",
            "net.minidev.json",
            "org.apache.commons.csv",
            "org.apache.commons.fileupload",
            "org.apache.commons.io..",
            "org.apache.hc..",
            "io.micrometer..",
            "io.prometheus..",
            "com.sun.management",
            "picocli",
            "org.yaml.snakeyaml..",
            "org.slf4j");

    private static final Map<String, List<String>> ALLOWED = Map.ofEntries(
            entry("shortener-core", List.of()),
            entry("shortener-sql-common", join(STORE, packages("internal.work"))),
            entry("shortener-embedded", join(SQL, List.of("org.sqlite.."))),
            entry(
                    "shortener-sql",
                    join(SQL, packages("internal.target", "internal.work"), List.of("com.zaxxer.hikari.."))),
            entry(
                    "shortener-redis-common",
                    join(STORE, packages("internal.index"), List.of("io.netty.channel", "io.netty.util.concurrent"))),
            entry("shortener-redis-jedis", join(REDIS, List.of("redis.clients..", "org.apache.commons.pool2.."))),
            entry("shortener-redis-redisson", join(REDIS, List.of("org.redisson..", "io.netty.."))),
            entry(
                    "shortener-redis-springdata",
                    join(REDIS, List.of("org.springframework..", "io.lettuce..", "io.netty.."))),
            entry("shortener-visitor", join(CORE_API, FOR_VISITORS)),
            entry("shortener-files", join(PORTS, FOR_FILES)),
            entry("shortener-store-contract", join(PORTS, List.of("org.junit.jupiter.api..", "org.assertj.."))),
            entry(
                    "shortener-spring-boot-starter",
                    join(
                            PORTS,
                            packages("store.memory", "embedded", "sql", "redis", "redis.springdata", "visitor"),
                            List.of("org.springframework..", "jakarta.servlet..", "io.micrometer..", "inet.ipaddr"))),
            entry(
                    "shortener-http",
                    join(
                            PORTS,
                            CONCRETE_STORES,
                            packages("sql", "redis", "redis.url", "visitor", "files"),
                            FOR_THE_SERVICE)));

    @ParameterizedTest
    @MethodSource("dev.shortener.it.architecture.ProductModule#all")
    void moduleUsesOnlyWhatItsListAllows(ProductModule module) {
        assertThat(ALLOWED).as("the allow-lists").containsKey(module.name());

        mayUseOnly(module.classes(), module.packages(), ALLOWED.get(module.name()));
    }

    /** These modules do what any application could do, whatever their allow-lists come to hold. */
    @ParameterizedTest
    @ValueSource(strings = {"shortener-http", "shortener-spring-boot-starter", "shortener-visitor", "shortener-files"})
    void moduleUsesNoInternalPackageOfAnother(String name) {
        ProductModule module = ProductModule.named(name);
        noClasses()
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("dev.shortener..internal..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(array(module.packages()))))
                .check(module.classes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"shortener-visitor", "shortener-files"})
    void libraryKnowsNoneOfTheServicesFrameworks(String name) {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.netty..", "io.micronaut..", "jakarta..", "picocli..")
                .check(ProductModule.named(name).classes());
    }

    /** A program on Jedis has no Netty, so any other use would fail there at run time. */
    @Test
    void oneClassOfTheSharedRedisCodeUsesNetty() {
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("dev.shortener.redis.internal.client.SilenceGuard")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.netty..")
                .check(ProductModule.named("shortener-redis-common").classes());
    }

    @Test
    void oneClassOfTheServiceNamesTheStores() {
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("dev.shortener.http.boot.StoreFactory")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(array(CONCRETE_STORES))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(SqlStore.class)
                .check(ProductModule.named("shortener-http").classes());
    }
}
