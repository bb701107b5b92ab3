package dev.shortener.it.database;

import dev.shortener.it.service.Programs;
import java.nio.file.Path;
import java.util.List;

/** MariaDB. */
final class MariaDbInstallation extends InnoDbInstallation {
    MariaDbInstallation(Path program) {
        super(program);
    }

    @Override
    public void initialise(Path folder) {
        // The server may be in sbin, and the script is always in bin.
        List<String> command = on(folder, program.getParent().resolveSibling("bin/mariadb-install-db"));
        command.addAll(List.of("--auth-root-authentication-method=normal", "--skip-test-db", "--skip-name-resolve"));
        command.addAll(withoutWaitingForTheDisk());
        Programs.output(command.toArray(String[]::new));
    }

    @Override
    List<String> withoutWaitingForTheDisk() {
        return List.of("--innodb-flush-method=nosync", "--innodb-flush-log-at-trx-commit=2", "--debug-no-sync");
    }
}
