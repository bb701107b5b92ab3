package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.Intake;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes a backup's entries in order, and notices when some are missing. */
final class BackupIntake implements Intake<BackupEntry> {
    private final ReportBuilder report;
    private final Function<BackupEntry.Header, BackupRestorer> begin;
    private @Nullable BackupRestorer restorer;
    private BackupEntry.@Nullable End end;
    private long entries;
    private boolean damaged;

    BackupIntake(ReportBuilder report, Function<BackupEntry.Header, BackupRestorer> begin) {
        this.report = report;
        this.begin = begin;
    }

    @Override
    public void add(long line, BackupEntry entry) {
        if (restorer == null && entry instanceof BackupEntry.Header header) {
            EntryChecks.require(header);
            restorer = begin.apply(header);
            entries++;
            return;
        }
        BackupRestorer begun = requireOpen(line);
        if (entry instanceof BackupEntry.Header) {
            throw invalid("Another backup begins at line " + line + ". Import one at a time.");
        }
        if (entry instanceof BackupEntry.End last) {
            end = last;
            return;
        }
        try {
            EntryChecks.require(entry);
            begun.requireStorable(entry);
        } catch (ShortenerException e) {
            refuse(line, e);
            return;
        }
        entries++;
        begun.restore(line, entry);
    }

    @Override
    public void refuse(long line, ShortenerException why) {
        BackupRestorer begun = requireOpen(line);
        damaged = true;
        entries++;
        begun.refuse(line, why);
    }

    @Override
    public void note(String sentence) {
        report.note(sentence);
    }

    @Override
    public ImportReport flush() {
        if (restorer != null) {
            restorer.flush();
        }
        return report.build();
    }

    @Override
    public ImportReport finish() {
        flush();
        if (restorer == null || end == null) {
            throw invalid("The backup was cut short: its last line, which counts the others, is missing.");
        }
        if (end.entries() != entries) {
            throw invalid("The backup is not whole: it was written with " + end.entries() + " entries and has "
                    + entries + ".");
        }
        restorer.finish(damaged);
        return report.build();
    }

    private BackupRestorer requireOpen(long line) {
        if (restorer == null) {
            throw invalid("The backup's first line, its header, is missing, damaged or cut short.");
        }
        if (end != null) {
            throw invalid("Line " + line + " comes after the end of the backup.");
        }
        return restorer;
    }

    private static ShortenerException invalid(String detail) {
        return new ShortenerException(Problem.INVALID_REQUEST, detail);
    }
}
