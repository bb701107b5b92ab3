package dev.shortener.it.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.util.SafeEncoder;

/** One Redis process: a server on its own, or a part of a {@link RedisCluster} or a {@link RedisSentinel}. */
public final class RedisServer implements Deployment {
    public static final String HOST = "127.0.0.1";

    static final String LOG = "redis.log";

    /** The name and password of the user that the tests and the servers use, whatever a setup does to the others. */
    static final String OPERATOR = "operator";

    private static final Set<RedisServer> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(RedisServer::close)));
    }

    private final int port = Scratch.port();
    private final Path folder = Scratch.folder("redis");
    private final Setup setup;
    private final List<String> arguments = new ArrayList<>();
    private volatile @Nullable ServerProcess process;

    RedisServer(Setup setup, String... flags) {
        this.setup = setup;
        OPEN.add(this);
        arguments.add(writeConfig().toString());
        arguments.addAll(List.of(flags));
        restart();
    }

    /** Starts a server with these extra lines of {@code redis.conf}. */
    public static RedisServer start(String... config) {
        return start(Setup.of(config));
    }

    public static RedisServer start(Setup setup) {
        return new RedisServer(Setup.of("save \"\"", "repl-diskless-sync-delay 0")
                .with("masteruser " + OPERATOR, "masterauth " + OPERATOR)
                .with(setup));
    }

    public int port() {
        return port;
    }

    public String address() {
        return HOST + ":" + port;
    }

    @Override
    public String url() {
        return setup.scheme() + "://" + address();
    }

    @Override
    public List<RedisServer> primaries() {
        return isRunning() && info("role").equals("master") ? List.of(this) : List.of();
    }

    /** A connection that may do anything. The caller closes it. */
    public Jedis connect() {
        var config = DefaultJedisClientConfig.builder()
                .serverDefaultProtocol()
                .user(OPERATOR)
                .password(OPERATOR)
                .timeoutMillis(20_000);
        if (setup.certificate() != null) {
            config.sslOptions(setup.certificate().trustedByJedis());
        }
        return new Jedis(new HostAndPort(HOST, port), config.build());
    }

    /** Sends one command, and gives its reply as a {@code String}, a {@code Long}, a {@code List} or null. */
    public Object call(String command, String... arguments) {
        try (Jedis jedis = connect()) {
            return SafeEncoder.encodeObject(jedis.sendCommand(() -> command.getBytes(UTF_8), arguments));
        }
    }

    /** One field of {@code INFO}, or the empty string. */
    public String info(String field) {
        return call("INFO")
                .toString()
                .lines()
                .filter(line -> line.startsWith(field + ":"))
                .map(line -> line.substring(field.length() + 1))
                .findFirst()
                .orElse("");
    }

    public boolean isRunning() {
        ServerProcess current = process;
        return current != null && current.isAlive();
    }

    /** Ends the process as {@code kill -9} does. Its files stay. */
    public void kill() {
        if (process != null) {
            process.kill();
        }
    }

    /** Stops the process where it is: connections stay open and new ones are accepted, but nothing is answered. */
    public void freeze() {
        process.signal("STOP");
    }

    public void thaw() {
        process.signal("CONT");
    }

    /** As {@link #restart}, with more flags from now on. */
    public void restartWith(String... flags) {
        arguments.addAll(List.of(flags));
        restart();
    }

    /** Kills the process if it runs, starts it on the same port and files, and waits until it answers. */
    public void restart() {
        kill();
        try {
            process = ServerProcess.start(folder, arguments);
        } catch (IOException e) {
            throw new UncheckedIOException("Redis did not start; bin/test finds or installs it", e);
        }
        waitUntil("Redis answers", () -> {
            if (!isRunning()) {
                throw new IllegalStateException("Redis did not start:\n" + Files.readString(folder.resolve(LOG)));
            }
            return "PONG".equals(call("PING"));
        });
    }

    @Override
    public void close() {
        if (OPEN.remove(this)) {
            kill();
            Scratch.delete(folder);
        }
    }

    @Override
    public String toString() {
        return address();
    }

    /** Waits for a state of the servers, which may refuse connections and commands until then. */
    static void waitUntil(String what, Callable<Boolean> condition) {
        await(what)
                .atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(20))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .ignoreExceptionsInstanceOf(JedisException.class)
                .until(condition);
    }

    private Path writeConfig() {
        List<String> lines = new ArrayList<>(List.of(
                "bind " + HOST,
                "dir " + quoted(folder),
                "logfile " + quoted(folder.resolve(LOG)),
                "user %s on >%s ~* &* +@all".formatted(OPERATOR, OPERATOR)));
        try {
            if (setup.certificate() == null) {
                lines.add("port " + port);
            } else {
                String pem = quoted(Files.writeString(
                        folder.resolve("tls.pem"), setup.certificate().pem()));
                lines.addAll(List.of("port 0", "tls-port " + port, "tls-auth-clients no", "tls-replication yes"));
                lines.addAll(List.of("tls-cert-file " + pem, "tls-key-file " + pem, "tls-ca-cert-file " + pem));
            }
            lines.addAll(setup.lines());
            return Files.write(folder.resolve("redis.conf"), lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String quoted(Path path) {
        return "'" + path + "'";
    }
}
