package dev.shortener.it.database;

import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** PostgreSQL, which refuses to run as root, and then runs as {@code nobody}. */
record PostgresInstallation(Path program) implements Installation {
    private static final String NOBODY = "65534";

    @Override
    public void initialise(Path folder) {
        handOver(folder);
        List<String> initdb = unprivileged(program.resolveSibling("initdb"), folder);
        initdb.addAll(List.of("--username=" + administrator(), "--encoding=UTF8", "--locale=C", "--no-sync"));
        // Hosted databases sort text by the rules of a language, and not by its bytes.
        initdb.addAll(List.of("--locale-provider=icu", "--icu-locale=en-US"));
        Programs.output(initdb.toArray(String[]::new));
        try {
            Files.write(
                    folder.resolve("data/pg_hba.conf"),
                    List.of(
                            "host all " + administrator() + " 127.0.0.1/32 trust",
                            "host all all 127.0.0.1/32 scram-sha-256"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void adopt(Path folder) {
        Programs.output("rm", folder.resolve("data/postmaster.pid").toString());
        handOver(folder);
    }

    @Override
    public List<String> command(Path folder, int port, Durability durability) {
        List<String> command = unprivileged(program, folder);
        command.addAll(List.of(
                "--port=" + port,
                "--listen-addresses=" + SqlServer.HOST,
                "--unix-socket-directories=",
                "--max-connections=300",
                // Shared memory in any other place would outlast a server that is killed.
                "--dynamic-shared-memory-type=mmap"));
        if (durability == Durability.KILL) {
            command.addAll(List.of("--fsync=off", "--full-page-writes=off"));
        }
        return command;
    }

    @Override
    public String endSignal() {
        return "QUIT";
    }

    @Override
    public String jdbcUrl(String address, String database) {
        return "jdbc:postgresql://" + address + "/" + (database.isEmpty() ? "postgres" : database);
    }

    @Override
    public String administrator() {
        return "postgres";
    }

    @Override
    public String createUser(String user, String password) {
        return "CREATE USER %s PASSWORD '%s'".formatted(user, password);
    }

    @Override
    public List<String> createDatabase(String database, String user) {
        return List.of("CREATE DATABASE %s OWNER %s".formatted(database, user));
    }

    @Override
    public List<String> setReadOnly(boolean readOnly) {
        return List.of("ALTER SYSTEM SET default_transaction_read_only = " + readOnly, "SELECT pg_reload_conf()");
    }

    @Override
    public String lockWaitsQuery() {
        return "SELECT count(*) FROM pg_locks WHERE NOT granted";
    }

    @Override
    public String deadlocksQuery() {
        return "SELECT sum(deadlocks) FROM pg_stat_database";
    }

    private static void handOver(Path folder) {
        if (AS_ROOT) {
            Programs.output("chown", "-R", NOBODY + ":" + NOBODY, folder.toString());
        }
    }

    /** {@code setpriv} becomes the program, so signals reach the server itself. */
    private static List<String> unprivileged(Path program, Path folder) {
        List<String> command = new ArrayList<>();
        if (AS_ROOT) {
            command.addAll(List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"));
        }
        command.addAll(List.of(program.toString(), "-D", folder.resolve("data").toString()));
        return command;
    }
}
