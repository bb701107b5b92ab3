package dev.shortener.it.deploy;

import dev.shortener.it.service.Programs;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files of {@code deploy/systemd}, copied to a folder, with each path in them changed to one that exists here. */
record InstalledUnits(Path folder) {
    static final String SERVICE = "shortener.service";
    static final String BACKUP = "shortener-backup.service";
    static final String TIMER = "shortener-backup.timer";

    static InstalledUnits in(Path folder) throws IOException {
        var units = new InstalledUnits(folder);
        Files.createDirectory(units.backups());
        for (String name : List.of(SERVICE, BACKUP, TIMER, "shortener.yml")) {
            String text = Files.readString(Launch.PROJECT.resolve("deploy/systemd/" + name))
                    .replace("/var/tmp", folder.toString())
                    .replace("/opt/shortener.jsa", folder.resolve("missing.jsa").toString())
                    .replace("/opt/shortener.jar", Service.BUILT_JAR.toString())
                    .replace("/usr/bin/java", Programs.ofJdk("java"))
                    .replace("/usr/local/bin/", Launch.PROJECT.resolve("deploy") + "/")
                    .replace(
                            "/etc/shortener.yml",
                            folder.resolve("shortener.yml").toString())
                    .replace("/var/lib/shortener", units.store().toString())
                    .replace("/var/backups/shortener", units.backups().toString());
            Files.writeString(folder.resolve(name), text);
        }
        return units;
    }

    Path store() {
        return folder.resolve("store");
    }

    Path backups() {
        return folder.resolve("backups");
    }

    String value(String unit, String key) throws IOException {
        return Files.readAllLines(folder.resolve(unit)).stream()
                .filter(line -> line.startsWith(key + "="))
                .map(line -> line.substring(key.length() + 1))
                .findFirst()
                .orElseThrow();
    }

    List<String> serviceCommand() throws IOException {
        return List.of(value(SERVICE, "ExecStart").split(" "));
    }

    List<String> backupCommand(String keep) throws IOException {
        return List.of(value(BACKUP, "ExecStart").replace("${KEEP}", keep).split(" "));
    }
}
