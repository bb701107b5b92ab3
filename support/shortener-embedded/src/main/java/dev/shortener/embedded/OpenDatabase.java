package dev.shortener.embedded;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One connection that writes and a few that read. A reader sees one moment of the data and never waits for a writer. */
final class OpenDatabase implements AutoCloseable {

    private static final int READERS = 4;

    // NORMAL syncs at checkpoints only. The writer makes one itself at 256 MB of log, should no sweep have done so.
    // The cache is 32 MB, outside the heap.
    private static final String WRITER_SETTINGS = """
            PRAGMA synchronous = NORMAL;
            PRAGMA wal_autocheckpoint = 65536;
            PRAGMA journal_size_limit = 268435456;
            PRAGMA cache_size = -32768;
            PRAGMA temp_store = MEMORY""";

    private final Pool writer;
    private final Pool readers;
    private final OpenedFiles files;
    private final Checkpoints checkpoints;
    private final int versionAtOpening;

    private OpenDatabase(Path file, List<Sql> connections, FileSync sync, int versionAtOpening) {
        this.versionAtOpening = versionAtOpening;
        writer = new Pool(connections.subList(0, 1), "BEGIN IMMEDIATE");
        readers = new Pool(connections.subList(2, connections.size()), "BEGIN");
        files = new OpenedFiles(file);
        checkpoints = new Checkpoints(connections.get(1), writer, sync);
    }

    static OpenDatabase open(Path file) {
        FileSync sync = FileSync.of(file);
        List<Sql> connections = new ArrayList<>();
        try {
            Sql writer = new Sql(file);
            connections.add(writer);
            int version = Schema.prepare(writer);
            writer.script(WRITER_SETTINGS);
            for (int i = 0; i < 1 + READERS; i++) {
                Sql other = new Sql(file);
                connections.add(other);
                // A connection opens the log at its first read, and by then the name could be another file's.
                other.number("PRAGMA schema_version");
            }
            return new OpenDatabase(file, connections, sync, version);
        } catch (RuntimeException e) {
            try (sync) {
                connections.forEach(Sql::close);
            }
            throw e;
        }
    }

    int versionAtOpening() {
        return versionAtOpening;
    }

    <T> T read(Function<Sql, T> work) {
        return readers.transaction(work);
    }

    <T> T write(Function<Sql, T> work) {
        return writer.transaction(work);
    }

    void checkpoint() {
        checkpoints.runIfDue();
    }

    /** Whether the files that are open still have their names. */
    boolean isInPlace() {
        return files.areInPlace();
    }

    /** The last connection to close folds the log into the file, but SQLite does not if the file has been moved. */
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
