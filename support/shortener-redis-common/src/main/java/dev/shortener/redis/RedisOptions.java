package dev.shortener.redis;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a store uses its Redis. Immutable: each {@code with} method returns a changed copy, or throws
 * {@link IllegalArgumentException} with what the option takes.
 *
 * <p>The credentials win over those in the URL. They have no effect on a client that the caller hands in.
 */
public final class RedisOptions {
    private static final Pattern NAMESPACE = Pattern.compile("[A-Za-z0-9_.:-]{0,64}");
    private static final int MAX_PARTITIONS = 256;
    private static final Duration MIN_TIMEOUT = Duration.ofMillis(1);
    private static final Duration MAX_TIMEOUT = Duration.ofHours(1);
    private static final RedisOptions DEFAULTS =
            new RedisOptions("", OptionalInt.empty(), Duration.ofSeconds(2), null, null, null, false, false);

    private final String namespace;
    private final OptionalInt partitions;
    private final Duration timeout;
    private final @Nullable String username;
    private final @Nullable String password;
    private final @Nullable String sentinelPassword;
    private final boolean existingOnly;
    private final boolean timeSeries;

    private RedisOptions(
            String namespace,
            OptionalInt partitions,
            Duration timeout,
            @Nullable String username,
            @Nullable String password,
            @Nullable String sentinelPassword,
            boolean existingOnly,
            boolean timeSeries) {
        this.timeSeries = timeSeries;
        this.namespace = namespace;
        this.partitions = partitions;
        this.timeout = timeout;
        this.username = username;
        this.password = password;
        this.sentinelPassword = sentinelPassword;
        this.existingOnly = existingOnly;
    }

    /** No namespace, the partitions that the store has, a timeout of 2 seconds, and the URL's credentials. */
    public static RedisOptions defaults() {
        return DEFAULTS;
    }

    /** Goes before every key, so that several stores can share a Redis. Empty means none. */
    public RedisOptions withNamespace(String namespace) {
        require(
                NAMESPACE.matcher(namespace).matches(),
                "A namespace has up to 64 letters, digits, '_', '.', ':' or '-'");
        return new RedisOptions(
                namespace, partitions, timeout, username, password, sentinelPassword, existingOnly, timeSeries);
    }

    /**
     * The number of parts that links are spread over, fixed when the store is first used. Unset, it is what the store
     * has, or for a new store 16 on Cluster and 1 elsewhere.
     */
    public RedisOptions withPartitions(int partitions) {
        require(partitions >= 1 && partitions <= MAX_PARTITIONS, "A store has 1 to " + MAX_PARTITIONS + " partitions");
        return new RedisOptions(
                namespace,
                OptionalInt.of(partitions),
                timeout,
                username,
                password,
                sentinelPassword,
                existingOnly,
                timeSeries);
    }

    /** The longest that one call to Redis may take, with its waits, reconnections and repeats. */
    public RedisOptions withTimeout(Duration timeout) {
        require(
                timeout.compareTo(MIN_TIMEOUT) >= 0 && timeout.compareTo(MAX_TIMEOUT) <= 0,
                "A timeout is from 1 millisecond to 1 hour");
        return new RedisOptions(
                namespace, partitions, timeout, username, password, sentinelPassword, existingOnly, timeSeries);
    }

    /** The ACL user to sign in as. */
    public RedisOptions withUsername(String username) {
        require(!username.isEmpty(), "A user name cannot be empty");
        return new RedisOptions(
                namespace, partitions, timeout, username, password, sentinelPassword, existingOnly, timeSeries);
    }

    /** The password, as it is: not percent-encoded. */
    public RedisOptions withPassword(String password) {
        require(!password.isEmpty(), "A password cannot be empty");
        return new RedisOptions(
                namespace, partitions, timeout, username, password, sentinelPassword, existingOnly, timeSeries);
    }

    /** The password of the Sentinels themselves, if they ask for one. */
    public RedisOptions withSentinelPassword(String sentinelPassword) {
        require(!sentinelPassword.isEmpty(), "A Sentinel password cannot be empty");
        return new RedisOptions(
                namespace, partitions, timeout, username, password, sentinelPassword, existingOnly, timeSeries);
    }

    /** Whether opening fails where the namespace has no store yet, instead of making one. */
    public RedisOptions withExistingOnly(boolean existingOnly) {
        return new RedisOptions(
                namespace, partitions, timeout, username, password, sentinelPassword, existingOnly, timeSeries);
    }

    /**
     * Whether hourly views are also written to RedisTimeSeries, for other programs to read. Opening fails if Redis lacks
     * that module.
     */
    public RedisOptions withTimeSeries(boolean timeSeries) {
        return new RedisOptions(
                namespace, partitions, timeout, username, password, sentinelPassword, existingOnly, timeSeries);
    }

    /** The namespace, or the empty string for none. */
    public String namespace() {
        return namespace;
    }

    public OptionalInt partitions() {
        return partitions;
    }

    public Duration timeout() {
        return timeout;
    }

    public Optional<String> username() {
        return Optional.ofNullable(username);
    }

    public Optional<String> password() {
        return Optional.ofNullable(password);
    }

    public Optional<String> sentinelPassword() {
        return Optional.ofNullable(sentinelPassword);
    }

    public boolean isExistingOnly() {
        return existingOnly;
    }

    public boolean hasTimeSeries() {
        return timeSeries;
    }

    /** Shows whether there are passwords, but not what they are. */
    @Override
    public String toString() {
        return "RedisOptions[namespace=%s, partitions=%s, timeout=%s, username=%s, password=%s, sentinelPassword=%s]"
                .formatted(
                        namespace,
                        partitions.isPresent() ? partitions.getAsInt() : "unset",
                        timeout,
                        username().orElse("unset"),
                        password == null ? "unset" : "hidden",
                        sentinelPassword == null ? "unset" : "hidden");
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }
}
