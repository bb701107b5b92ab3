package dev.shortener.it.embedding;

import dev.shortener.Shortener;
import java.nio.file.Path;

/** The published jars, and the names that users depend on. */
enum Library {
    CORE("shortener-core", "dev.shortener"),
    EMBEDDED("support/shortener-embedded", "dev.shortener.embedded"),
    SQL_COMMON("support/shortener-sql-common", "dev.shortener.sql.common"),
    SQL("support/shortener-sql", "dev.shortener.sql"),
    REDIS_COMMON("support/shortener-redis-common", "dev.shortener.redis"),
    VISITOR("support/shortener-visitor", "dev.shortener.visitor"),
    FILES("support/shortener-files", "dev.shortener.files"),
    STORE_CONTRACT("support/shortener-store-contract", "dev.shortener.contract"),
    JEDIS("shortener-redis-jedis", "dev.shortener.redis.jedis"),
    REDISSON("shortener-redis-redisson", "dev.shortener.redis.redisson"),
    SPRINGDATA("shortener-redis-springdata", "dev.shortener.redis.springdata"),
    STARTER("support/shortener-spring-boot-starter", "dev.shortener.spring");

    static final String VERSION = Shortener.class.getPackage().getImplementationVersion();

    final String folder;
    final String module;

    Library(String folder, String module) {
        this.folder = folder;
        this.module = module;
    }

    String artifact() {
        return Path.of(folder).getFileName().toString();
    }

    String jar() {
        return artifact() + "-" + VERSION + ".jar";
    }
}
