package dev.shortener.it.database;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What MariaDB and MySQL have in common. */
abstract class InnoDbInstallation implements Installation {
    final Path program;

    InnoDbInstallation(Path program) {
        this.program = program;
    }

    /** The start of a command that works on this folder alone, whatever the machine's own settings are. */
    static List<String> on(Path folder, Path program) {
        List<String> command = new ArrayList<>(List.of(
                program.toString(), "--no-defaults", "--datadir=" + folder.resolve("data"), "--tmpdir=" + folder));
        if (AS_ROOT) {
            command.add("--user=root");
        }
        return command;
    }

    @Override
    public List<String> command(Path folder, int port, Durability durability) {
        List<String> command = on(folder, program);
        command.addAll(List.of(
                "--port=" + port,
                "--bind-address=" + SqlServer.HOST,
                "--socket=" + folder.resolve("socket"),
                "--max-connections=300"));
        if (durability == Durability.KILL) {
            command.addAll(withoutWaitingForTheDisk());
        }
        return command;
    }

    abstract List<String> withoutWaitingForTheDisk();

    @Override
    public String endSignal() {
        return "KILL";
    }

    @Override
    public String jdbcUrl(String address, String database) {
        return "jdbc:mariadb://" + address + "/" + database + urlParameters();
    }

    /** The driver asks for TLS unless it is told otherwise. */
    @Override
    public String urlParameters() {
        return "?sslMode=disable";
    }

    @Override
    public String administrator() {
        return "root";
    }

    @Override
    public String createUser(String user, String password) {
        return "CREATE USER %s@localhost IDENTIFIED BY '%s'".formatted(user, password);
    }

    /** The character set is MariaDB's default, in which most of Unicode cannot be written. */
    @Override
    public List<String> createDatabase(String database, String user) {
        return List.of(
                "CREATE DATABASE %s CHARACTER SET latin1".formatted(database),
                "GRANT ALL ON %s.* TO %s@localhost".formatted(database, user));
    }

    @Override
    public List<String> setReadOnly(boolean readOnly) {
        return List.of("SET GLOBAL read_only = " + readOnly);
    }

    @Override
    public String lockWaitsQuery() {
        return metric("lock_row_lock_current_waits");
    }

    @Override
    public String deadlocksQuery() {
        return metric("lock_deadlocks");
    }

    private static String metric(String name) {
        return "SELECT count FROM information_schema.innodb_metrics WHERE name = '" + name + "'";
    }
}
