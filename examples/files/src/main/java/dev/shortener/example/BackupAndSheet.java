package dev.shortener.example;

import dev.shortener.Shortener;
import dev.shortener.files.ExportFormat;
import dev.shortener.files.FileExport;
import dev.shortener.files.FileImport;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.RowProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Imports and exports a sheet, then restores a backup elsewhere. Run it with {@code mvn -q compile exec:java}. */
public final class BackupAndSheet {
    private static final String SHEET = """
            Long URL,Slug,Clicks
            https://example.com/menu,menu,12
            javascript:alert(1),bad,0
            """;

    private BackupAndSheet() {}

    public static void main(String[] args) throws IOException {
        Path backup = Files.createTempFile("shortener-", ".jsonl");
        try (Shortener source = Shortener.builder().baseUrl("https://sho.rt").build();
                Shortener copy = Shortener.builder().baseUrl("https://sho.rt").build()) {
            importAndExportSheet(source);
            backUpAndRestore(source, backup, copy);
        } finally {
            Files.delete(backup);
        }
    }

    private static void importAndExportSheet(Shortener shortener) throws IOException {
        FileImport trial = FileImport.into(shortener.transfer()).withDryRun(true);
        for (RowProblem row : trial.read(sheet()).problems()) {
            System.out.println("line " + row.line() + ": " + row.problem().code());
        }
        FileImport.into(shortener.transfer()).read(sheet());
        FileExport.of(shortener.transfer(), ExportFormat.CSV).writeTo(System.out);
    }

    private static void backUpAndRestore(Shortener source, Path backup, Shortener copy) throws IOException {
        try (OutputStream out = Files.newOutputStream(backup)) {
            FileExport.of(source.transfer(), ExportFormat.JSONL).writeTo(out);
        }
        try (InputStream in = Files.newInputStream(backup)) {
            ImportReport report = FileImport.into(copy.transfer()).read(in);
            System.out.println("restored: " + report.imported());
        }
    }

    private static InputStream sheet() {
        return new ByteArrayInputStream(SHEET.getBytes(StandardCharsets.UTF_8));
    }
}
