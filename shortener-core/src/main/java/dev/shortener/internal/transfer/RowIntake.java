package dev.shortener.internal.transfer;

import dev.shortener.ShortenerException;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;

/** Takes rows from another shortener or a sheet, and loads a link for each. */
final class RowIntake implements Intake<ImportRow> {
    private final RowConverter converter;
    private final LinkLoader loader;
    private final ReportBuilder report;
    private long withoutCode;

    RowIntake(RowConverter converter, LinkLoader loader, ReportBuilder report) {
        this.converter = converter;
        this.loader = loader;
        this.report = report;
    }

    @Override
    public void add(long line, ImportRow row) {
        IncomingLink incoming;
        try {
            incoming = converter.toLink(line, row);
        } catch (ShortenerException e) {
            loader.refuse(line, row.code(), e);
            return;
        }
        withoutCode += row.code() == null ? 1 : 0;
        loader.add(incoming);
    }

    @Override
    public void refuse(long line, ShortenerException why) {
        loader.refuse(line, null, why);
    }

    @Override
    public void note(String sentence) {
        report.note(sentence);
    }

    @Override
    public ImportReport flush() {
        loader.flush();
        return report.build();
    }

    @Override
    public ImportReport finish() {
        loader.flush();
        report.noteCount("Rows that have no code and get a generated one", withoutCode);
        report.endRun();
        return report.build();
    }
}
