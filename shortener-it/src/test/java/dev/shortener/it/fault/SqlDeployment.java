package dev.shortener.it.fault;

import dev.shortener.it.backend.SqlBackend;
import dev.shortener.it.database.Durability;
import dev.shortener.it.database.Product;
import dev.shortener.it.database.SqlServer;
import dev.shortener.sql.SqlOptions;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.Store;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** One service on a SQL server of its own. It connects through a proxy, as it would through a cloud's endpoint. */
final class SqlDeployment implements AutoCloseable {
    /** The default table prefix. */
    static final String PREFIX = SqlOptions.defaults().tablePrefix();

    final LossyProxy proxy;
    final Instance instance;

    /** The first is the primary. */
    private final List<SqlServer> servers = new CopyOnWriteArrayList<>();

    private SqlDeployment(Product product) {
        SqlServer server = SqlServer.start(product, Durability.KILL);
        servers.add(server);
        proxy = new LossyProxy(server.port(), () -> new SqlWire(product));
        Map<String, String> environment = Map.of(
                "SHORTENER_SQL_URL",
                server.urlAt(proxy.port()) + SqlWire.readableStatements(product),
                "SHORTENER_SQL_USERNAME",
                SqlServer.USER,
                "SHORTENER_SQL_PASSWORD",
                SqlServer.PASSWORD,
                "SHORTENER_SQL_TIMEOUT",
                Instance.TIMEOUT.toSeconds() + "s");
        instance = new Instance(product.toString(), environment, this::openStore);
    }

    static List<SqlDeployment> onEachChosenServer() {
        return SqlBackend.chosen().stream()
                .map(backend -> new SqlDeployment(backend.product()))
                .toList();
    }

    SqlServer primary() {
        return servers.get(0);
    }

    /** New connections go to a copy of the primary. Those that are open stay where they are. */
    void promoteACopy() {
        servers.add(0, primary().startCopy());
        proxy.leadTo(primary().port());
    }

    @Override
    public void close() throws IOException {
        servers.forEach(SqlServer::close);
        proxy.close();
    }

    private Store openStore() {
        return SqlStore.connect(
                primary().urlWithCredentials(), SqlOptions.defaults().withTimeout(Load.PATIENCE));
    }
}
