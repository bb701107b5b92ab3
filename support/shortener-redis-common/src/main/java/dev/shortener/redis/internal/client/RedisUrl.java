package dev.shortener.redis.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.shortener.redis.RedisOptions;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where Redis is and how to sign in, read the same way for every client:
 *
 * <pre>
 * redis://[user:password@]host[:port][/database]
 * redis-cluster://[user:password@]host[:port],host[:port]
 * redis-sentinel://[user:password@]host[:port],host[:port]/master[/database]
 * </pre>
 *
 * {@code rediss} in place of {@code redis} turns on TLS.
 *
 * @param master the name that the Sentinels know; empty for the other topologies
 */
public record RedisUrl(
        Topology topology,
        boolean tls,
        List<Address> addresses,
        String master,
        int database,
        @Nullable String username,
        @Nullable String password) {

    /** How the servers are arranged. */
    public enum Topology {
        SINGLE("", 6379),
        CLUSTER("-cluster", 6379),
        SENTINEL("-sentinel", 26_379);

        private final String suffix;
        private final int defaultPort;

        Topology(String suffix, int defaultPort) {
            this.suffix = suffix;
            this.defaultPort = defaultPort;
        }
    }

    // The credentials extend to the last '@', so that no part of a badly escaped password can be taken for a host.
    private static final Pattern FORM = Pattern.compile(
            "redis(?<tls>s)?(?:-(?<topology>cluster|sentinel))?://(?:(?<credentials>.*)@)?(?<servers>[^/]*)/?(?<path>.*)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern SENTINEL_PATH = Pattern.compile("(?<master>[^/\\s]+)/?(?<database>.*)");
    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    /**
     * Reads a URL. Credentials in the options win over its own.
     *
     * @throws IllegalArgumentException with the rule that was broken, and nothing of the URL, which may hold a password
     */
    public static RedisUrl parse(String url, RedisOptions options) {
        Matcher form = FORM.matcher(url.strip());
        require(form.matches(), "starts with redis://, redis-cluster:// or redis-sentinel://, or with rediss for TLS");
        require(!(form.group("servers") + form.group("path")).matches("(?s).*[?#].*"), "takes no query or fragment");
        Topology topology = form.group("topology") == null
                ? Topology.SINGLE
                : Topology.valueOf(form.group("topology").toUpperCase(Locale.ROOT));

        List<Address> addresses = Stream.of(form.group("servers").split(",", -1))
                .map(server -> Address.parse(server.strip(), topology.defaultPort))
                .toList();
        require(
                topology != Topology.SINGLE || addresses.size() == 1,
                "with several servers starts with redis-cluster:// or redis-sentinel://");

        String master = "";
        String database = form.group("path");
        if (topology == Topology.SENTINEL) {
            Matcher path = SENTINEL_PATH.matcher(form.group("path"));
            require(path.matches(), "for Sentinel has the master's name after the servers, as in /mymaster");
            master = decode(path.group("master"));
            database = path.group("database");
        }
        require(database.matches("\\d{0,9}"), "has nothing at its end but a database number, as in /0");
        int number = database.isEmpty() ? 0 : Integer.parseInt(database);
        require(topology != Topology.CLUSTER || number == 0, "for Cluster has no database number but 0");

        String[] credentials = (form.group("credentials") == null ? ":" : form.group("credentials")).split(":", 2);
        require(credentials.length == 2, "gives credentials as user:password@ or :password@");
        String username = options.username().orElseGet(() -> decode(credentials[0]));
        String password = options.password().orElseGet(() -> decode(credentials[1]));
        require(username.isEmpty() || !password.isEmpty(), "with a user name needs a password too");

        return new RedisUrl(
                topology,
                form.group("tls") != null,
                addresses,
                master,
                number,
                username.isEmpty() ? null : username,
                password.isEmpty() ? null : password);
    }

    /** The URL without its credentials, fit for a log. */
    @Override
    public String toString() {
        return (tls ? "rediss" : "redis") + topology.suffix + "://"
                + addresses.stream().map(Address::toString).collect(joining(","))
                + (master.isEmpty() ? "" : "/" + master)
                + (database == 0 ? "" : "/" + database);
    }

    static void require(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException("A Redis URL " + rule);
        }
    }

    private static String decode(String text) {
        require(!STRAY_PERCENT.matcher(text).find(), "writes a percent sign as %25");
        return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    }
}
