package dev.shortener.http.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.Transfer;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.Intake;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.time.ZoneId;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.BoundedInputStream;

/** Imports a backup, or a CSV or JSON file of links, and tells which it is from how it begins. */
public final class ImportFile {
    /** The most bytes that an upload may have. */
    public static final long MAX_BYTES = 1L << 30;

    private static final int SAMPLE_CHARS = 65_536;
    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\{|\\[\\s*+[{\"\\]]|//)");

    private ImportFile() {}

    /** As {@link #read(Transfer, ZoneId, InputStream, boolean, ImportListener)}, for an upload of up to {@link #MAX_BYTES}. */
    public static ImportReport read(Transfer transfer, InputStream upload, boolean dryRun) throws IOException {
        InputStream limited = BoundedInputStream.builder()
                .setInputStream(upload)
                .setMaxCount(MAX_BYTES + 1)
                .setOnMaxCount((max, count) -> {
                    throw tooLarge();
                })
                .get();
        return read(transfer, transfer.zone(), limited, dryRun, ImportListener.NONE);
    }

    /**
     * Reads the stream to its end, and leaves it open.
     *
     * @param zone of the times that name none
     * @throws ShortenerException if the file as a whole is unreadable or incomplete; its message says what went in first
     */
    static ImportReport read(Transfer transfer, ZoneId zone, InputStream in, boolean dryRun, ImportListener listener)
            throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(in, UTF_8.newDecoder()), SAMPLE_CHARS);
        String sample = sample(text);
        if (!JSON.matcher(sample).lookingAt()) {
            return run(transfer.importRows(dryRun, listener), rows -> CsvRows.read(sample, text, zone, rows));
        }
        if (BackupReader.recognises(sample)) {
            return run(transfer.restore(dryRun, listener), entries -> BackupReader.read(text, entries));
        }
        return run(transfer.importRows(dryRun, listener), rows -> JsonRows.read(text, zone, rows));
    }

    static ShortenerException tooLarge() {
        return new ShortenerException(
                Problem.TOO_LARGE, "An upload has at most 1 GiB. Give a larger file to the import command.");
    }

    /** Skips a byte order mark, and shows how the text begins without using it up. */
    private static String sample(BufferedReader text) throws IOException {
        char[] start = new char[SAMPLE_CHARS];
        String sample;
        try {
            text.mark(1);
            if (text.read() != '\ufeff') {
                text.reset();
            }
            text.mark(SAMPLE_CHARS + 1);
            sample = new String(start, 0, IOUtils.read(text, start));
            text.reset();
        } catch (CharacterCodingException e) {
            throw Refusals.notUtf8();
        }
        if (sample.isBlank()) {
            throw Refusals.invalid("The file is empty.");
        }
        if (sample.startsWith("```")) {
            throw Refusals.invalid("The file is in a Markdown code fence. Remove the lines that begin with ```.");
        }
        // UTF-16 without its mark is valid UTF-8, with a NUL beside every letter.
        if (sample.lastIndexOf('\0', 1) >= 0) {
            throw Refusals.notUtf8();
        }
        return sample;
    }

    private static <T> ImportReport run(Intake<T> intake, IOConsumer<Intake<T>> reader) throws IOException {
        try {
            reader.accept(intake);
            return intake.finish();
        } catch (CharacterCodingException e) {
            throw stopped(Refusals.notUtf8(), intake.flush());
        } catch (ShortenerException e) {
            throw stopped(e, intake.flush());
        }
    }

    private static ShortenerException stopped(ShortenerException cause, ImportReport soFar) {
        if (soFar.dryRun() || soFar.imported() == 0) {
            return cause;
        }
        return new ShortenerException(
                cause.problem(),
                cause.getMessage() + " Links imported before that, which stay: " + soFar.imported()
                        + ". Import a good copy to add the rest.");
    }
}
