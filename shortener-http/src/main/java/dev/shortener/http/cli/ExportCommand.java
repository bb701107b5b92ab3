package dev.shortener.http.cli;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.Transfer;
import dev.shortener.code.Code;
import dev.shortener.files.ExportFormat;
import dev.shortener.files.FileExport;
import dev.shortener.http.boot.ConfiguredShortener;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Exports directly from the store. Messages go to standard error, so that standard output carries only the export. */
@Command(name = "export", description = "Write a full backup, which holds the secret, or the links as CSV.")
final class ExportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Where to write; by default, standard output.")
    private String file = "-";

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "jsonl or csv; by default, csv for a FILE that ends in .csv.")
    private @Nullable ExportFormat format;

    @Option(
            names = "--without-records",
            description =
                    "Write a backup that release 1.0.0 can restore. It forgets domains, revocations, takedowns, sign-outs and used"
                            + " idempotency keys. It names and leaves out each link that is on another domain, or has rules, split,"
                            + " forwardPath, confirm, fallbackUrl or disabled.")
    private boolean withoutRecords;

    @Mixin
    private ConfigOption config = new ConfigOption();

    private long leftOut;

    @Override
    public Integer call() throws IOException {
        boolean namedCsv = file.toLowerCase(Locale.ROOT).endsWith(".csv");
        ExportFormat chosen = requireNonNullElse(format, namedCsv ? ExportFormat.CSV : ExportFormat.JSONL);
        try (ConfiguredShortener configured = ConfiguredShortener.openExisting(config.settingsOfLastingStore())) {
            Transfer transfer = configured.shortener().transfer();
            FileExport export = withoutRecords && chosen == ExportFormat.JSONL
                    ? FileExport.backupWithoutRecords(transfer, this::reportLeftOut)
                    : FileExport.of(transfer, chosen);
            boolean toFile = !file.equals("-");
            if (toFile) {
                AtomicFile.write(Path.of(file), export::writeTo);
            } else {
                // System.out is a PrintStream, which would swallow the error from a full disk or a closed pipe.
                export.writeTo(new FileOutputStream(FileDescriptor.out));
            }
            System.err.println("Wrote " + export.links() + (export.links() == 1 ? " link" : " links")
                    + (toFile ? " to " + file : "")
                    + (chosen == ExportFormat.JSONL ? ". The backup holds the secret: keep it private." : "."));
        }
        if (leftOut > 0) {
            System.err.println("Links that release 1.0.0 cannot serve, and that the backup lacks: " + leftOut + ".");
            return ExitStatus.REFUSED;
        }
        return ExitStatus.OK;
    }

    private void reportLeftOut(Code code) {
        leftOut++;
        System.err.println("Left out '" + code + "': "
                + (code.domain() == null
                        ? "it has rules, split, forwardPath, confirm, fallbackUrl or disabled."
                        : "it is on another domain."));
    }
}
