package dev.shortener.it.database;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** One connection on which a test writes SQL itself. Each statement commits, unless one was {@code BEGIN}. */
public final class Session implements AutoCloseable {
    private interface Call<T> {
        T run() throws SQLException;
    }

    private final Connection connection;

    Session(String url, String user, String password) {
        connection = unchecked(() -> DriverManager.getConnection(url, user, password));
    }

    /** Gives the first column of each row as text, and nothing for a statement without a result. */
    public List<String> run(String sql) {
        return unchecked(() -> {
            try (Statement statement = connection.createStatement()) {
                return statement.execute(sql) ? column(statement.getResultSet(), 1) : List.of();
            }
        });
    }

    /** The one number that a query gives. */
    public long number(String sql) {
        return Long.parseLong(run(sql).get(0));
    }

    /** The names of the database's tables that begin with the prefix, in order. */
    public List<String> tables(String prefix) {
        List<String> all = unchecked(() -> column(
                connection.getMetaData().getTables(connection.getCatalog(), null, prefix + "%", new String[] {"TABLE"}),
                3));
        // In the pattern, an underscore stands for any character.
        return all.stream().filter(name -> name.startsWith(prefix)).sorted().toList();
    }

    public void dropTables(String prefix) {
        List<String> tables = tables(prefix);
        if (!tables.isEmpty()) {
            run("DROP TABLE " + String.join(", ", tables));
        }
    }

    @Override
    public void close() {
        unchecked(() -> {
            connection.close();
            return connection;
        });
    }

    private static List<String> column(ResultSet rows, int index) throws SQLException {
        try (rows) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(index));
            }
            return values;
        }
    }

    private static <T> T unchecked(Call<T> call) {
        try {
            return call.run();
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
