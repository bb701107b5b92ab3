package dev.shortener.it.deploy;

import static dev.shortener.it.deploy.InstalledUnits.BACKUP;
import static dev.shortener.it.deploy.InstalledUnits.SERVICE;
import static dev.shortener.it.deploy.InstalledUnits.TIMER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.service.Command;
import dev.shortener.it.service.Programs;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The units in {@code deploy/systemd}, and the backup script that one of them runs. */
class SystemdIT {
    private static final String OLDEST = "shortener-20240101T033000Z.jsonl";
    private static final String OLDER = "shortener-20240102T033000Z.jsonl";
    private static final String FROM_A_WRONG_CLOCK = "shortener-29990101T033000Z.jsonl";
    private static final String BY_HAND = "shortener-before-the-upgrade.jsonl";

    @TempDir
    Path folder;

    private InstalledUnits units;

    @BeforeEach
    void install() throws IOException {
        units = InstalledUnits.in(folder);
        for (String name : List.of(OLDEST, OLDER, FROM_A_WRONG_CLOCK, BY_HAND)) {
            Files.createFile(units.backups().resolve(name));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {SERVICE, BACKUP, TIMER})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "systemd-analyze needs Linux")
    void systemdFindsNothingWrongWithTheUnit(String unit) {
        // A misspelt line gets only a warning, and so may this machine's own units.
        assertThat(Programs.output(
                        "systemd-analyze", "verify", folder.resolve(unit).toString()))
                .doesNotContain("shortener");
    }

    @ParameterizedTest
    @ValueSource(strings = {SERVICE, BACKUP})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "systemd-analyze needs Linux")
    void systemdRatesTheUnitsExposureBelowTwoOfTen(String unit) {
        assertThat(Programs.output(
                        "systemd-analyze",
                        "security",
                        "--offline=true",
                        folder.resolve(unit).toString()))
                .containsPattern("Overall exposure level for " + unit + ": [01]\\.");
    }

    @Test
    void serviceIsBackedUpAsItRunsAndThenStopsCleanly() throws Exception {
        Path abandoned = Files.createFile(units.backups().resolve(".shortener-1.partial"));
        Files.setLastModifiedTime(abandoned, FileTime.from(Instant.now().minus(Duration.ofDays(2))));
        Map<String, String> port = Map.of("SHORTENER_PORT", Integer.toString(Service.freePort()));
        try (var service = new Launch(folder, port, units.serviceCommand())) {
            await().atMost(Duration.ofSeconds(90))
                    .untilAsserted(() -> assertThat(service.output()).contains("is running at"));

            Command backup = backUp("3");

            assertThat(backup.exitCode()).as(backup.err()).isZero();
            List<String> kept = backups();
            assertThat(kept).hasSize(4).startsWith(OLDER).endsWith(FROM_A_WRONG_CLOCK, BY_HAND);
            Path written = units.backups().resolve(kept.get(1));
            assertThat(written).content().contains("\"secret\"");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(written)))
                    .isEqualTo("rw-------");

            Command stopped = service.terminate();
            assertThat(stopped.exitCode()).hasToString(units.value(SERVICE, "SuccessExitStatus"));
            assertThat(stopped.out())
                    .startsWith("Shortener is running at")
                    .contains(units.store().toString());
            assertThat(stopped.err()).doesNotContain("not a setting");
        }

        assertThat(backUp("1").exitCode()).isZero();
        assertThat(backups())
                .hasSize(2)
                .doesNotContain(OLDER, FROM_A_WRONG_CLOCK)
                .contains(BY_HAND);
    }

    @Test
    void failedBackupSaysWhyAndDeletesNothing() throws Exception {
        Command backup = backUp("1");

        assertThat(backup.exitCode()).isEqualTo(3);
        assertThat(backup.err()).contains("There is no store here", "no older one was deleted");
        assertThat(backups()).containsExactly(OLDEST, OLDER, FROM_A_WRONG_CLOCK, BY_HAND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "08", "all"})
    void backupRefusesACountThatIsNotAPlainPositiveNumber(String keep) throws Exception {
        Command backup = backUp(keep);

        assertThat(backup.exitCode()).isEqualTo(2);
        assertThat(backup.err()).contains("how many backups to keep");
        assertThat(backups()).hasSize(4);
    }

    private Command backUp(String keep) throws Exception {
        return Launch.run(folder, Map.of(), units.backupCommand(keep));
    }

    private List<String> backups() throws IOException {
        try (Stream<Path> files = Files.list(units.backups())) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
