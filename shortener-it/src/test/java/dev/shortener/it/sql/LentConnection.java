package dev.shortener.it.sql;

import dev.shortener.it.database.Product;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import javax.sql.DataSource;
import org.mariadb.jdbc.util.constants.ServerStatus;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;

/** A pool of one connection that resets nothing, and notes the state in which the connection comes back. */
final class LentConnection {
    private final Connection connection;
    private final Product product;
    private final Semaphore free = new Semaphore(1, true);
    private final Set<List<String>> statesOnReturn = ConcurrentHashMap.newKeySet();

    LentConnection(Connection connection, Product product) {
        this.connection = connection;
        this.product = product;
    }

    DataSource dataSource() {
        return proxy(DataSource.class, (source, method, arguments) -> {
            if (!method.getName().equals("getConnection")) {
                throw new UnsupportedOperationException(method.getName());
            }
            free.acquire();
            return lend();
        });
    }

    /** Each different state once. */
    Set<List<String>> statesOnReturn() {
        return statesOnReturn;
    }

    /** What the driver has set, and the variables of the session that change how statements behave. */
    List<String> state() throws SQLException {
        List<String> state = new ArrayList<>(List.of(
                "in a transaction: " + isInTransaction(),
                "auto-commit: " + connection.getAutoCommit(),
                "read-only: " + connection.isReadOnly(),
                "network timeout: " + connection.getNetworkTimeout(),
                "isolation: " + connection.getTransactionIsolation()));
        String variables = product == Product.POSTGRES
                ? "SELECT name, setting FROM pg_settings ORDER BY name"
                : "SHOW SESSION VARIABLES WHERE variable_name RLIKE 'timeout|isolation|sql_mode|_time$|collation'";
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(variables)) {
            while (rows.next()) {
                state.add(rows.getString(1) + ": " + rows.getString(2));
            }
        }
        if (!connection.getAutoCommit()) {
            connection.rollback();
        }
        return state;
    }

    private boolean isInTransaction() throws SQLException {
        if (product == Product.POSTGRES) {
            return connection.unwrap(BaseConnection.class).getTransactionState() != TransactionState.IDLE;
        }
        int status = connection
                .unwrap(org.mariadb.jdbc.Connection.class)
                .getContext()
                .getServerStatus();
        return (status & ServerStatus.IN_TRANSACTION) != 0;
    }

    private Connection lend() {
        return proxy(Connection.class, (lent, method, arguments) -> {
            if (method.getName().equals("close")) {
                try {
                    statesOnReturn.add(state());
                } finally {
                    free.release();
                }
                return null;
            }
            try {
                return method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(LentConnection.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
