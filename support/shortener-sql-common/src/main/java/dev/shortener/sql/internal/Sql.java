package dev.shortener.sql.internal;

import dev.shortener.internal.Slices;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One connection, for one thread at a time. It takes statements as {@link Dialect} describes, and keeps them prepared. */
public abstract class Sql {

    /** Maps the current row to a value. */
    public interface Mapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    /** A longer list is read in several statements. A shorter one is padded to a power of two, so that few are prepared. */
    private static final int LONGEST_LIST = 256;

    private final Connection connection;
    private final Dialect dialect;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    protected Sql(Connection connection, Dialect dialect) {
        this.connection = connection;
        this.dialect = dialect;
    }

    /** What to throw for a failure of the database. */
    protected abstract RuntimeException failure(SQLException e);

    /** Makes a transaction of {@link Transactions#writeJournal} also one of {@link Transactions#write}. */
    protected abstract void lockData();

    /** Runs statements of any kind, or none, and drops their results. */
    public void run(String statement, @Nullable Object... arguments) {
        try {
            for (Dialect.Translated each : dialect.translate(statement, arguments.length, 0)) {
                bind(each, Arrays.asList(arguments), List.of()).execute();
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Runs a statement once for each item, with the arguments made of it, in as few round trips as the driver can. */
    <T> void runEach(String statement, Collection<T> items, Function<T, @Nullable Object[]> arguments) {
        try {
            Dialect.Translated translated = dialect.translate(statement, 0, 0).get(0);
            PreparedStatement batch = null;
            for (T item : items) {
                batch = bind(translated, Arrays.asList(arguments.apply(item)), List.of());
                batch.addBatch();
            }
            if (batch != null) {
                batch.executeBatch();
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** The arguments of one item of {@link #runEach}. */
    static @Nullable Object[] row(@Nullable Object... arguments) {
        return arguments;
    }

    /** Runs a statement that has a list of values, unless there are none, and returns how many rows it changed. */
    int runIn(String statement, Collection<?> values, @Nullable Object... arguments) {
        try {
            int changed = 0;
            for (List<?> listed : lists(values)) {
                Dialect.Translated translated = dialect.translate(statement, arguments.length, listed.size())
                        .get(0);
                changed += bind(translated, Arrays.asList(arguments), listed).executeUpdate();
            }
            return changed;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    public <T> List<T> list(String query, Mapper<T> mapper, @Nullable Object... arguments) {
        return read(query, mapper, Arrays.asList(arguments), List.of());
    }

    /** Runs a query that has a list of values, unless there are none. The rows come in any order. */
    <T> List<T> listIn(String query, Mapper<T> mapper, Collection<?> values, @Nullable Object... arguments) {
        return lists(values).stream()
                .flatMap(listed -> read(query, mapper, Arrays.asList(arguments), listed).stream())
                .toList();
    }

    <T> Optional<T> find(String query, Mapper<T> mapper, @Nullable Object... arguments) {
        return list(query, mapper, arguments).stream().findFirst();
    }

    /** The first column of the first row, where null and no row are 0. */
    public long number(String query, @Nullable Object... arguments) {
        return find(query, row -> row.getLong(1), arguments).orElse(0L);
    }

    /** The text of the statements that are prepared now, so that a test can check their query plans. */
    public Set<String> prepared() {
        return Set.copyOf(statements.keySet());
    }

    protected Connection connection() {
        return connection;
    }

    protected void closeStatements() throws SQLException {
        List<PreparedStatement> stale = List.copyOf(statements.values());
        statements.clear();
        for (PreparedStatement statement : stale) {
            statement.close();
        }
    }

    private <T> List<T> read(String query, Mapper<T> mapper, List<@Nullable Object> arguments, List<?> listed) {
        List<Dialect.Translated> parts = dialect.translate(query, arguments.size(), listed.size());
        try {
            for (Dialect.Translated earlier : parts.subList(0, parts.size() - 1)) {
                bind(earlier, arguments, listed).execute();
            }
            try (ResultSet rows = lastResult(parts.get(parts.size() - 1), arguments, listed)) {
                List<T> results = new ArrayList<>();
                while (rows.next()) {
                    results.add(mapper.map(rows));
                }
                return results;
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private ResultSet lastResult(Dialect.Translated script, List<@Nullable Object> arguments, List<?> listed)
            throws SQLException {
        PreparedStatement statement = bind(script, arguments, listed);
        if (script.text().indexOf(';') < 0) {
            return statement.executeQuery();
        }
        statement.execute();
        for (long earlier = script.text().chars().filter(c -> c == ';').count(); earlier > 0; earlier--) {
            statement.getMoreResults();
        }
        return statement.getResultSet();
    }

    private PreparedStatement bind(Dialect.Translated translated, List<@Nullable Object> arguments, List<?> listed)
            throws SQLException {
        PreparedStatement statement = statements.get(translated.text());
        if (statement == null) {
            statement = connection.prepareStatement(translated.text());
            statements.put(translated.text(), statement);
        }
        int parameter = 1;
        for (int index : translated.arguments()) {
            Object value = index < arguments.size() ? arguments.get(index) : listed.get(index - arguments.size());
            // PostgreSQL refuses NUL in text. Nothing that is stored as text has one, but a stranger's look-up may.
            statement.setObject(parameter++, value instanceof String given ? given.replace('\0', '\u0001') : value);
        }
        return statement;
    }

    private static List<List<?>> lists(Collection<?> values) {
        List<?> distinct = values.stream().distinct().toList();
        List<List<?>> lists = new ArrayList<>();
        for (List<?> some : Slices.of(distinct, LONGEST_LIST)) {
            List<Object> listed = new ArrayList<>(some);
            while (Integer.bitCount(listed.size()) > 1) {
                listed.add(listed.get(0));
            }
            lists.add(listed);
        }
        return lists;
    }
}
