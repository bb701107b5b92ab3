package dev.shortener.it.redis;

import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;

/** A server that runs as a child of this JVM. */
final class LocalProcess implements ServerProcess {
    private final Process process;

    LocalProcess(String binary, Path folder, List<String> arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(binary)
                .redirectErrorStream(true)
                .redirectOutput(
                        Redirect.appendTo(folder.resolve(RedisServer.LOG).toFile()));
        builder.command().addAll(arguments);
        process = builder.start();
    }

    @Override
    public boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public void signal(String name) {
        Programs.output("sh", "-c", "kill -" + name + " " + process.pid());
    }

    @Override
    public void kill() {
        // A child that is saving would go on writing into the folder.
        List<ProcessHandle> children = process.children().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
