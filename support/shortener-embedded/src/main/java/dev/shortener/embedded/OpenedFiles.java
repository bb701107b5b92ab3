package dev.shortener.embedded;

import dev.shortener.StoreUnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the identity of the database and its side files at opening, to tell later whether their paths still lead to
 * them.
 */
final class OpenedFiles {

    private record Opened(Path path, @Nullable Object key) {

        static Opened at(Path path) {
            return new Opened(path, keyOf(path));
        }

        boolean isInPlace() {
            return Objects.equals(key, keyOf(path));
        }
    }

    private final Opened database;
    private final List<Opened> sides;

    OpenedFiles(Path file) {
        this.database = Opened.at(file);
        this.sides = DataFile.sideFiles(file).stream().map(Opened::at).toList();
    }

    /**
     * Returns a file's device and inode. That is null for a missing file, and always on Windows, where an open file
     * cannot be replaced.
     */
    static @Nullable Object keyOf(Path path) {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        } catch (IOException missing) {
            return null;
        }
    }

    boolean areInPlace() {
        return database.isInPlace() && sides.stream().allMatch(Opened::isInPlace);
    }

    /**
     * Removes the side files of a database that was moved or deleted. SQLite would otherwise apply that log to the next
     * database at this path.
     */
    void removeOrphans() {
        if (database.isInPlace()) {
            return;
        }
        for (Opened side : sides) {
            try {
                if (side.isInPlace()) {
                    Files.deleteIfExists(side.path());
                }
            } catch (IOException e) {
                throw new StoreUnavailableException(side.path() + " is an earlier database's. Remove it.", e);
            }
        }
    }
}
