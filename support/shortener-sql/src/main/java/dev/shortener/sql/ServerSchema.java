package dev.shortener.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import dev.shortener.sql.internal.Sql;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the store's format version, and brings its tables to the newest one. The table {@code format} is made first, and
 * has a row for each script that has been run to its end.
 */
final class ServerSchema {

    static final int NEWEST = 1;

    private static final Pattern COMMENT = Pattern.compile("(?m)^--.*$");
    private static final Pattern TABLE = Pattern.compile("CREATE TABLE IF NOT EXISTS \\{(\\w+)}");

    private final ServerTransactions database;
    private final String prefix;

    ServerSchema(ServerTransactions database, String prefix) {
        this.database = database;
        this.prefix = prefix;
    }

    /** A store in the newest format is only read, so its user needs no right to make tables. */
    void prepare(boolean existingOnly) {
        int found = database.read(this::versionFound);
        if (found == 0 && existingOnly) {
            throw new StoreUnavailableException(
                    Reason.MISSING, "This database has no store whose tables begin with " + prefix + ".");
        }
        if (found < NEWEST) {
            database.changeSchema(prefix, this::migrate);
        }
        check();
    }

    /** Reads the version anew. If it is refused, so is every other call until this one passes again. */
    int check() {
        int version = database.readEvenIfRefused(ServerSchema::versionIn);
        String refusal = version > NEWEST
                ? "The database has format " + version + ", and this release reads up to format " + NEWEST
                        + ". Use a newer release."
                : version < NEWEST
                        ? "The store's table " + prefix
                                + "format has been emptied. Start again, to make what is missing."
                        : null;
        database.refuse(refusal);
        if (refusal != null) {
            throw new StoreUnavailableException(refusal);
        }
        return version;
    }

    private int versionFound(Sql sql) {
        try {
            return tablesIn(sql).contains(prefix + "format") ? versionIn(sql) : 0;
        } catch (SqlFailure failure) {
            throw failure.isUnknownColumn() ? notOurs(prefix + "format") : failure;
        }
    }

    private void migrate(Sql sql) {
        Set<String> tables = tablesIn(sql);
        if (!tables.contains(prefix + "format")) {
            requireUnused(tables);
            requireUnicode(sql);
            sql.run("CREATE TABLE {format} (version INTEGER PRIMARY KEY)");
        }
        for (int version = versionIn(sql) + 1; version <= NEWEST; version++) {
            for (String statement : script(version).split(";", -1)) {
                if (!statement.isBlank()) {
                    runUnlessDone(sql, statement.strip());
                }
            }
            sql.run("INSERT INTO {format} (version) VALUES (?)", version);
        }
    }

    /** MySQL has no {@code CREATE INDEX IF NOT EXISTS}. */
    private static void runUnlessDone(Sql sql, String statement) {
        try {
            sql.run(statement);
        } catch (SqlFailure failure) {
            if (!failure.isDuplicateIndex()) {
                throw failure;
            }
        }
    }

    private void requireUnused(Set<String> tables) {
        IntStream.rangeClosed(1, NEWEST)
                .mapToObj(ServerSchema::script)
                .flatMap(script -> TABLE.matcher(script).results())
                .map(table -> prefix + table.group(1))
                .filter(tables::contains)
                .findFirst()
                .ifPresent(name -> {
                    throw notOurs(name);
                });
    }

    private static StoreUnavailableException notOurs(String table) {
        return new StoreUnavailableException(
                "The database has a table " + table + " that is not part of a store. Choose another table prefix.");
    }

    /** In MySQL each column has a character set of its own. */
    private void requireUnicode(Sql sql) {
        if (database.server().equals(Server.POSTGRESQL)) {
            String encoding =
                    sql.list("SHOW server_encoding", row -> row.getString(1)).get(0);
            if (!encoding.equals("UTF8") && !encoding.equals("SQL_ASCII")) {
                throw new StoreUnavailableException("The database has the encoding " + encoding
                        + ", which cannot hold every URL. Make one with ENCODING 'UTF8'.");
            }
        }
    }

    private Set<String> tablesIn(Sql sql) {
        return Set.copyOf(sql.list(database.server().tables(), row -> row.getString(1)));
    }

    private static int versionIn(Sql sql) {
        return Math.toIntExact(sql.number("SELECT max(version) FROM {format}"));
    }

    private static String script(int version) {
        String name = "format-" + version + ".sql";
        try (InputStream script = requireNonNull(ServerSchema.class.getResourceAsStream(name), name)) {
            return COMMENT.matcher(new String(script.readAllBytes(), UTF_8)).replaceAll("");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
