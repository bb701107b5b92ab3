package dev.shortener.it.format;

import dev.shortener.it.backend.SqlSite;
import dev.shortener.it.database.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The tables with the prefix {@code frozen_}, as the server's own dump tool writes them, less its comments and settings. */
final class SqlDump {
    private SqlDump() {}

    /** Makes the tables under the site's prefix. */
    static void load(Path file, SqlSite site) throws IOException {
        try (Session session = site.server().connect()) {
            for (String statement : Files.readString(file).split(";\n", -1)) {
                if (!statement.isBlank()) {
                    session.run(statement.replace("frozen_", site.prefix()));
                }
            }
        }
    }
}
