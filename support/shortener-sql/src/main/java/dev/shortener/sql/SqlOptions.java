package dev.shortener.sql;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How to open an {@link SqlStore}. Immutable; each method refuses a bad value at once with an {@link IllegalArgumentException}. */
public final class SqlOptions {

    /** One for each of the two kinds of writer, and one for readers. */
    static final int MIN_POOL_SIZE = 3;

    private static final int MAX_POOL_SIZE = 1000;
    private static final Pattern PREFIX = Pattern.compile("[a-z][a-z0-9_]{0,39}");
    private static final SqlOptions DEFAULTS =
            new SqlOptions("shortener_", Duration.ofSeconds(5), 10, null, null, false);

    private final String tablePrefix;
    private final Duration timeout;
    private final int poolSize;
    private final @Nullable String username;
    private final @Nullable String password;
    private final boolean existingOnly;

    private SqlOptions(
            String tablePrefix,
            Duration timeout,
            int poolSize,
            @Nullable String username,
            @Nullable String password,
            boolean existingOnly) {
        this.tablePrefix = tablePrefix;
        this.timeout = timeout;
        this.poolSize = poolSize;
        this.username = username;
        this.password = password;
        this.existingOnly = existingOnly;
    }

    public static SqlOptions defaults() {
        return DEFAULTS;
    }

    /** What every table's name begins with, so that stores can share a database. The default is {@code shortener_}. */
    public SqlOptions withTablePrefix(String prefix) {
        require(
                PREFIX.matcher(prefix).matches(),
                "A table prefix is a letter and then up to 39 of a-z, 0-9 and _, in lower case.");
        return new SqlOptions(prefix, timeout, poolSize, username, password, existingOnly);
    }

    /** How long to wait for a connection, a lock or a reply, and to go on repeating a call. The default is 5 seconds. */
    public SqlOptions withTimeout(Duration limit) {
        require(
                limit.compareTo(Duration.ofSeconds(1)) >= 0 && limit.compareTo(Duration.ofHours(1)) <= 0,
                "The database's timeout is from 1 second to 1 hour.");
        return new SqlOptions(tablePrefix, limit, poolSize, username, password, existingOnly);
    }

    /** The most connections that the store uses at once, also of an application's own pool. The default is 10. */
    public SqlOptions withPoolSize(int connections) {
        require(
                connections >= MIN_POOL_SIZE && connections <= MAX_POOL_SIZE,
                "The pool has from 3 to 1,000 connections.");
        return new SqlOptions(tablePrefix, timeout, connections, username, password, existingOnly);
    }

    /** For {@link SqlStore#connect}, in place of the URL's. */
    public SqlOptions withUsername(String name) {
        return new SqlOptions(tablePrefix, timeout, poolSize, name, password, existingOnly);
    }

    /** For {@link SqlStore#connect}, in place of the URL's. */
    public SqlOptions withPassword(String secret) {
        return new SqlOptions(tablePrefix, timeout, poolSize, username, secret, existingOnly);
    }

    /** Whether to refuse a database that has no store, instead of making one. */
    public SqlOptions withExistingOnly(boolean only) {
        return new SqlOptions(tablePrefix, timeout, poolSize, username, password, only);
    }

    public String tablePrefix() {
        return tablePrefix;
    }

    public Duration timeout() {
        return timeout;
    }

    public int poolSize() {
        return poolSize;
    }

    Optional<String> username() {
        return Optional.ofNullable(username);
    }

    Optional<String> password() {
        return Optional.ofNullable(password);
    }

    boolean isExistingOnly() {
        return existingOnly;
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
