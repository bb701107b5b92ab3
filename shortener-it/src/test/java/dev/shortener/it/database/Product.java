package dev.shortener.it.database;

import dev.shortener.it.service.Programs;
import java.nio.file.Path;
import java.util.Locale;

/** The SQL servers. {@code toString()} names the backend, and is the scheme of its URL. */
public enum Product {
    POSTGRES,
    MARIADB,
    MYSQL;

    Installation installation() {
        Path script = Path.of(System.getProperty("shortener.root", ".."), "bin", "find-database");
        Path program = Path.of(Programs.output("bash", script.toString(), toString()));
        return switch (this) {
            case POSTGRES -> new PostgresInstallation(program);
            case MARIADB -> new MariaDbInstallation(program);
            case MYSQL -> new MySqlInstallation(program);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
