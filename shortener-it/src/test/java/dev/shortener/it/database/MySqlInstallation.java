package dev.shortener.it.database;

import dev.shortener.it.service.Programs;
import java.nio.file.Path;
import java.util.List;

/** MySQL. */
final class MySqlInstallation extends InnoDbInstallation {
    MySqlInstallation(Path program) {
        super(program);
    }

    @Override
    public void initialise(Path folder) {
        List<String> command = on(folder, program);
        command.add("--initialize-insecure");
        command.addAll(withoutWaitingForTheDisk());
        Programs.output(command.toArray(String[]::new));
    }

    /** The X protocol would listen on a fixed port and socket. */
    @Override
    public List<String> command(Path folder, int port, Durability durability) {
        List<String> command = super.command(folder, port, durability);
        command.add("--loose-mysqlx=OFF");
        return command;
    }

    @Override
    List<String> withoutWaitingForTheDisk() {
        return List.of("--innodb-flush-method=nosync", "--innodb-flush-log-at-trx-commit=2", "--skip-log-bin");
    }

    /** Without TLS, MySQL takes a password only if it is encrypted with the server's key. */
    @Override
    public String urlParameters() {
        return super.urlParameters() + "&allowPublicKeyRetrieval=true";
    }
}
