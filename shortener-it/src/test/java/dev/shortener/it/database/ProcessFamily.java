package dev.shortener.it.database;

import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;

/** A server's process and its children, of which PostgreSQL has one for each connection. */
final class ProcessFamily {
    private final Process parent;

    ProcessFamily(List<String> command, Path log) {
        try {
            parent = new ProcessBuilder(command)
                    .directory(log.getParent().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.appendTo(log.toFile()))
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isAlive() {
        return parent.isAlive();
    }

    /** Stops the parent first, so that it starts no more children. */
    void freeze() {
        signal("STOP", List.of(parent.toHandle()));
        signal("STOP", parent.children().toList());
    }

    void thaw() {
        signal("CONT", parent.children().toList());
        signal("CONT", List.of(parent.toHandle()));
    }

    /** Ends them all at one moment, as a crash of the machine would. */
    void kill() {
        if (isAlive()) {
            freeze();
            parent.children().forEach(ProcessHandle::destroyForcibly);
            parent.destroyForcibly().onExit().join();
        }
    }

    /** Sends the parent a signal on which it ends its children and itself, and waits for that. */
    void end(String signal) {
        if (isAlive()) {
            thaw();
            signal(signal, List.of(parent.toHandle()));
            parent.onExit().join();
        }
    }

    /** A process may have ended meanwhile, which is no failure. */
    private static void signal(String name, List<ProcessHandle> processes) {
        StringBuilder command = new StringBuilder("kill -" + name);
        processes.forEach(process -> command.append(' ').append(process.pid()));
        if (!processes.isEmpty()) {
            Programs.output("sh", "-c", command + " || true");
        }
    }
}
