package dev.shortener.it.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.redis.Scratch;
import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One SQL server, with one database and an ordinary user who owns it. Closing ends it and deletes its data. */
public final class SqlServer implements AutoCloseable {
    public static final String HOST = "127.0.0.1";
    public static final String DATABASE = "links";
    public static final String USER = "shortener";

    /** Has characters that a URL must encode. */
    public static final String PASSWORD = "open@sesame/7%";

    /** The SQL state with which PostgreSQL answers while it recovers. */
    private static final String STARTING_UP = "57P03";

    private static final Set<SqlServer> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(SqlServer::close)));
    }

    private final Product product;
    private final Durability durability;
    private final Installation installation;
    private final int port = Scratch.port();
    private final Path folder;
    private volatile @Nullable ProcessFamily processes;

    private SqlServer(Product product, Durability durability) {
        this.product = product;
        this.durability = durability;
        this.installation = product.installation();
        this.folder = Scratch.folder(product.toString());
        OPEN.add(this);
    }

    public static SqlServer start(Product product, Durability durability) {
        SqlServer server = new SqlServer(product, durability);
        server.installation.initialise(server.folder);
        server.restart();
        server.administer(List.of(server.installation.createUser(USER, PASSWORD)));
        server.administer(server.installation.createDatabase(DATABASE, USER));
        return server;
    }

    /** Starts another server with all that this one has committed, as a replica that was in step and is promoted. */
    public SqlServer startCopy() {
        SqlServer copy = new SqlServer(product, durability);
        freeze();
        try {
            Programs.output("cp", "-Rp", folder.resolve("data").toString(), copy.folder.toString());
        } finally {
            thaw();
        }
        installation.adopt(copy.folder);
        copy.restart();
        copy.setReadOnly(false);
        return copy;
    }

    public Product product() {
        return product;
    }

    public int port() {
        return port;
    }

    /** The database's URL as a host would hand it out, but without credentials. */
    public String url() {
        return urlAt(port);
    }

    public String urlWithCredentials() {
        return url().replace("://", "://" + USER + ":" + URLEncoder.encode(PASSWORD, UTF_8) + "@");
    }

    /** As {@link #url}, through another port of loopback, such as a proxy's. */
    public String urlAt(int otherPort) {
        return product + "://" + HOST + ":" + otherPort + "/" + DATABASE + installation.urlParameters();
    }

    public String jdbcUrl() {
        return installation.jdbcUrl(HOST + ":" + port, DATABASE);
    }

    /** A connection to the database as its owner. The caller closes it. */
    public Session connect() {
        return new Session(jdbcUrl(), USER, PASSWORD);
    }

    /** How many sessions are waiting for a lock. */
    public long lockWaits() {
        return ask(installation.lockWaitsQuery());
    }

    /** How many deadlocks the server has ended. It may take a moment to report one. */
    public long deadlocks() {
        return ask(installation.deadlocksQuery());
    }

    public void setReadOnly(boolean readOnly) {
        administer(installation.setReadOnly(readOnly));
    }

    /** Ends the server as {@code kill -9} does. Its files stay. */
    public void kill() {
        if (processes != null) {
            processes.kill();
        }
    }

    /** Stops the server where it is: connections stay open and new ones are accepted, but nothing is answered. */
    public void freeze() {
        processes.freeze();
    }

    public void thaw() {
        processes.thaw();
    }

    /** Kills the server if it runs, starts it on the same port and files, and waits until it answers. */
    public void restart() {
        kill();
        Path log = folder.resolve("server.log");
        processes = new ProcessFamily(installation.command(folder, port, durability), log);
        await(product + " answers")
                .atMost(Duration.ofSeconds(90))
                .pollInterval(Duration.ofMillis(50))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .until(() -> {
                    if (!processes.isAlive()) {
                        throw new IllegalStateException(product + " did not start:\n" + Files.readString(log));
                    }
                    return answers();
                });
    }

    @Override
    public void close() {
        if (OPEN.remove(this)) {
            if (processes != null) {
                processes.end(installation.endSignal());
            }
            Scratch.delete(folder);
        }
    }

    @Override
    public String toString() {
        return product.toString();
    }

    /** A refusal from a server that is up would never end, so it fails the start at once. */
    private boolean answers() throws SQLException {
        try (Connection connection =
                DriverManager.getConnection(administratorUrl(), installation.administrator(), "")) {
            return connection.isValid(0);
        } catch (SQLException e) {
            if (e.getCause() instanceof IOException || STARTING_UP.equals(e.getSQLState())) {
                return false;
            }
            throw e;
        }
    }

    private String administratorUrl() {
        return installation.jdbcUrl(HOST + ":" + port, "");
    }

    private Session connectAsAdministrator() {
        return new Session(administratorUrl(), installation.administrator(), "");
    }

    private long ask(String query) {
        try (Session session = connectAsAdministrator()) {
            return session.number(query);
        }
    }

    private void administer(List<String> statements) {
        try (Session session = connectAsAdministrator()) {
            statements.forEach(session::run);
        }
    }
}
