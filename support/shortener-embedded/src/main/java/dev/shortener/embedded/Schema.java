package dev.shortener.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shortener.StoreUnavailableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;

/** Reads a file's format version, and brings its tables to the newest one. A file that is refused is left as it was. */
final class Schema {
    /** The way to a format from the one before it. A new file goes through every migration. */
    private record Migration(int version, List<Consumer<FileConnection>> steps) {}

    private static final List<Migration> MIGRATIONS = List.of(
            new Migration(1, List.of(script("format-1.sql"))), new Migration(2, List.of(script("format-2.sql"))));

    static final int NEWEST = MIGRATIONS.get(MIGRATIONS.size() - 1).version();

    /** "Shrt" in ASCII. */
    private static final int APPLICATION_ID = 0x53687274;

    private Schema() {}

    /** Switches the file to WAL mode, gives an empty one the newest format, and returns the version that it has. */
    static int prepare(FileConnection sql) {
        // Switching to WAL mode writes to the file, so one that will be refused must be refused first.
        sql.transaction("BEGIN", reading -> isEmpty(reading) ? 0 : version(reading));
        sql.useWriteAheadLog();
        return sql.transaction("BEGIN IMMEDIATE", locked -> {
            if (isEmpty(locked)) {
                locked.script("PRAGMA application_id = " + APPLICATION_ID);
                migrate(locked, 0);
            }
            return version(locked);
        });
    }

    private static boolean isEmpty(FileConnection sql) {
        return sql.number("PRAGMA application_id") == 0 && sql.number("SELECT count(*) FROM sqlite_schema") == 0;
    }

    /**
     * Reads the format version.
     *
     * @throws StoreUnavailableException if the file is another program's, or newer than this release
     */
    static int version(FileConnection sql) {
        long version = sql.number("PRAGMA user_version");
        if (sql.number("PRAGMA application_id") != APPLICATION_ID || version < 1) {
            throw new StoreUnavailableException(sql.file() + " is not a Shortener database.");
        }
        if (version > NEWEST) {
            throw new StoreUnavailableException(sql.file() + " has format " + version
                    + ", and this release reads up to format " + NEWEST + ". Upgrade Shortener.");
        }
        return (int) version;
    }

    /** Applies every migration after version {@code from}, inside the caller's transaction. */
    static void migrate(FileConnection sql, int from) {
        for (Migration migration : MIGRATIONS) {
            if (migration.version() > from) {
                migration.steps().forEach(step -> step.accept(sql));
                sql.script("PRAGMA user_version = " + migration.version());
            }
        }
    }

    private static Consumer<FileConnection> script(String resource) {
        return sql -> {
            try (var script = requireNonNull(Schema.class.getResourceAsStream(resource), resource)) {
                sql.script(new String(script.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
