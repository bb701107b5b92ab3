package dev.shortener.embedded;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/**
 * Finds or creates the database file. A new one is private to its owner, because it holds the secret. SQLite gives the
 * same mode to its side files.
 */
final class DataFile {
    private static final String NAME = "shortener.db";

    private DataFile() {}

    /** The files that SQLite keeps beside a database: the write-ahead log and its index. */
    static List<Path> sideFiles(Path file) {
        return List.of(Path.of(file + "-wal"), Path.of(file + "-shm"));
    }

    /** Returns the folder's database file, and fails if that is missing or empty. */
    static Path existingIn(Path dataDir) {
        Path file = dataDir.toAbsolutePath().normalize().resolve(NAME);
        if (Files.notExists(file) || (Files.isRegularFile(file) && file.toFile().length() == 0)) {
            throw new StoreUnavailableException(Reason.MISSING, "There is no store at " + file + ".");
        }
        return in(dataDir);
    }

    static Path in(Path dataDir) {
        Path folder = dataDir.toAbsolutePath().normalize();
        Path file = folder.resolve(NAME);
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new StoreUnavailableException("The data folder " + folder + " is a file, not a folder.");
        }
        // SQLite would open a read-only file without complaint, and fail only at the first write.
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new StoreUnavailableException(file + " cannot be written. Check its owner and permissions.");
        }
        try {
            if (!Files.exists(folder)) {
                Files.createDirectories(folder, mode(folder, "rwx------"));
            }
            removeOrphans(file);
            return Files.createFile(file, mode(file, "rw-------"));
        } catch (IOException e) {
            if (Files.isRegularFile(file)) {
                return file;
            }
            throw new StoreUnavailableException(
                    "Cannot write to the data folder " + folder + ": " + reason(e) + ".", e);
        }
    }

    /**
     * Removes the side files of a deleted database. A running service may still have them open, and a new database must
     * not share them.
     */
    private static void removeOrphans(Path file) throws IOException {
        for (Path side : sideFiles(file)) {
            if (Files.exists(side) && Files.notExists(file)) {
                Files.deleteIfExists(side);
            }
        }
    }

    private static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is in the way";
        }
        return e instanceof FileSystemException failure && failure.getReason() != null
                ? failure.getReason()
                : e.toString();
    }

    private static FileAttribute<?>[] mode(Path path, String permissions) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
