package dev.shortener.http.cli;

import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.function.IOConsumer;

/**
 * Writes a file atomically, by syncing a temporary file to disk and then renaming it. Only the file's owner can read
 * it.
 */
final class AtomicFile {
    private AtomicFile() {}

    static void write(Path file, IOConsumer<OutputStream> content) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A pipe or a device is written to, never replaced.
            try (OutputStream out = new FileOutputStream(file.toFile())) {
                content.accept(out);
            }
            return;
        }
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path partial = createBeside(target);
        partial.toFile().deleteOnExit();
        try {
            try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
                content.accept(out);
                out.getFD().sync();
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /**
     * Creates the temporary file in the target's folder. {@link Files#createTempFile} gives it owner-only permissions
     * from the start.
     */
    private static Path createBeside(Path target) throws IOException {
        Path folder = requireNonNull(target.getParent());
        try {
            return Files.createTempFile(folder, ".shortener-", ".partial");
        } catch (NoSuchFileException | AccessDeniedException e) {
            throw new IOException("The folder " + folder + " does not exist or cannot be written to.", e);
        }
    }
}
