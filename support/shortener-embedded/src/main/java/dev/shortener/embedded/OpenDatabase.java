package dev.shortener.embedded;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The connections to one open database file: one that writes, one for checkpoints and a few that read. A reader sees a
 * snapshot of the data, and never waits for a writer.
 */
final class OpenDatabase implements AutoCloseable {

    private static final int READERS = 4;

    // With synchronous = NORMAL, SQLite syncs to disk only at checkpoints. Sweeps normally make those; if none comes,
    // the writer makes one at 256 MB of log. The page cache is 32 MB, outside the Java heap.
    private static final String WRITER_SETTINGS = """
            PRAGMA synchronous = NORMAL;
            PRAGMA wal_autocheckpoint = 65536;
            PRAGMA journal_size_limit = 268435456;
            PRAGMA cache_size = -32768;
            PRAGMA temp_store = MEMORY""";

    private final ConnectionPool writer;
    private final ConnectionPool readers;
    private final OpenedFiles files;
    private final Checkpoints checkpoints;
    private final int versionAtOpening;

    private OpenDatabase(Path file, List<FileConnection> connections, FileSync sync, int versionAtOpening) {
        this.versionAtOpening = versionAtOpening;
        writer = new ConnectionPool(connections.subList(0, 1), "BEGIN IMMEDIATE");
        readers = new ConnectionPool(connections.subList(2, connections.size()), "BEGIN");
        files = new OpenedFiles(file);
        checkpoints = new Checkpoints(connections.get(1), writer, sync);
    }

    static OpenDatabase open(Path file) {
        FileSync sync = FileSync.of(file);
        List<FileConnection> connections = new ArrayList<>();
        try {
            FileConnection writer = new FileConnection(file);
            connections.add(writer);
            int version = Schema.prepare(writer);
            writer.script(WRITER_SETTINGS);
            for (int i = 0; i < 1 + READERS; i++) {
                FileConnection other = new FileConnection(file);
                connections.add(other);
                // A connection opens the write-ahead log by name at its first read. Reading now makes sure that it gets
                // this database's log, and not that of a file that is moved in later.
                other.number("PRAGMA schema_version");
            }
            return new OpenDatabase(file, connections, sync, version);
        } catch (RuntimeException e) {
            try (sync) {
                connections.forEach(FileConnection::close);
            }
            throw e;
        }
    }

    int versionAtOpening() {
        return versionAtOpening;
    }

    <T> T read(Function<FileConnection, T> work) {
        return readers.transaction(work);
    }

    <T> T write(Function<FileConnection, T> work) {
        return writer.transaction(work);
    }

    void checkpoint() {
        checkpoints.runIfDue();
    }

    /** Whether the paths still lead to the files that were opened. */
    boolean isInPlace() {
        return files.areInPlace();
    }

    /**
     * SQLite copies the write-ahead log into the database when the last connection closes, but skips that if the file
     * has been moved. In that case this method does it, so that the moved file is complete.
     */
    @Override
    public void close() {
        try (checkpoints;
                writer) {
            readers.close();
            if (!files.areInPlace()) {
                writer.lend(sql -> sql.number("PRAGMA wal_checkpoint(TRUNCATE)"));
            }
        } finally {
            files.removeOrphans();
        }
    }
}
