package dev.shortener.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.ShortenerException;
import dev.shortener.files.LineReader.Line;
import dev.shortener.link.Target;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredKey;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.Tombstone;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.Intake;
import java.io.IOException;
import java.io.Reader;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link BackupWriter} wrote. A damaged line is reported as a problem, and the other lines are still
 * restored.
 */
final class BackupReader {
    /** Room for the totals of a store with the most partitions, each with all the names that it keeps. */
    private static final int MAX_LINE_CHARS = 16_000_000;

    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(1_000_000)
                            .maxNestingDepth(8)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /**
     * Recognises a backup by any entry, not only the header. Otherwise a fragment of a backup would be imported as a
     * plain list of links, without their passwords and other restrictions.
     */
    private static final Pattern ENTRY = Pattern.compile(
            "\"entry\"\\s*:\\s*\"(?:header|record|key|link|detail|tombstone|totals|domain-totals|tag|end)\""
                    + "|\"format\"\\s*:\\s*\"" + BackupFormat.NAME + "\"");

    /**
     * A placeholder for the version of a link or record. A backup does not store versions, and a restore assigns new
     * ones.
     */
    private static final String NO_VERSION = "restored";

    private BackupReader() {}

    static boolean recognises(String sample) {
        return ENTRY.matcher(sample).find();
    }

    static void read(Reader text, Intake<BackupEntry> intake) throws IOException {
        LineReader lines = new LineReader(text, MAX_LINE_CHARS);
        for (Line line = lines.next(); line != null; line = lines.next()) {
            String json = line.text();
            if (json == null || !json.isBlank()) {
                read(line.number(), parse(json), intake);
            }
        }
    }

    private static void read(long line, JsonNode json, Intake<BackupEntry> intake) {
        if (json.path("format").asText().equals(BackupFormat.NAME)
                && json.path("version").asDouble() > BackupFormat.VERSION) {
            throw ImportErrors.invalid("The backup is in version "
                    + json.path("version").asLong() + " of the format, and this" + " release reads up to version "
                    + BackupFormat.VERSION + ". Restore it with a newer release.");
        }
        BackupEntry entry;
        try {
            entry = entry(new BackupLine(json));
        } catch (ShortenerException e) {
            intake.refuse(line, e);
            return;
        }
        intake.add(line, entry);
    }

    private static JsonNode parse(@Nullable String line) {
        try {
            return line == null ? JSON.missingNode() : JSON.readTree(line);
        } catch (JsonProcessingException e) {
            return JSON.missingNode();
        }
    }

    private static BackupEntry entry(BackupLine line) {
        return switch (line.kind()) {
            case "header" ->
                new BackupEntry.Header(
                        line.text("id"),
                        line.time("created"),
                        line.zone("timeZone"),
                        line.text("secret"),
                        line.number("nextId"));
            case "record" -> new BackupEntry.RecordEntry(record(line));
            case "key" -> new BackupEntry.KeyEntry(new StoredKey(line.text("id"), line.attributes()));
            case "link" -> new BackupEntry.LinkEntry(link(line), line.counts());
            case "detail" ->
                new BackupEntry.DetailEntry(
                        scope(line),
                        line.optionalTime("created"),
                        DetailJson.read(line.json().path("days")));
            case "tombstone" -> new BackupEntry.TombstoneEntry(tombstone(line));
            case "totals" -> new BackupEntry.ServiceTotals(line.number("links"), line.counts());
            case "tag" -> new BackupEntry.TagTotals(line.text("tag"), line.counts());
            case "domain-totals" ->
                new BackupEntry.DomainTotals(line.text("domain"), line.optionalText("tag"), line.counts());
            case "end" -> new BackupEntry.End(line.number("entries"));
            default -> throw ImportErrors.invalid("The line is not an entry of a backup: it is damaged or cut short.");
        };
    }

    private static Scope scope(BackupLine line) {
        if (line.optionalText("code") != null) {
            return Scope.link(line.code());
        }
        String tag = line.optionalText("tag");
        return tag == null ? Scope.SERVICE : Scope.tag(tag);
    }

    private static StoredRecord record(BackupLine line) {
        return new StoredRecord(
                line.text("kind"), line.text("name"), NO_VERSION, line.attributes(), line.optionalTime("until"));
    }

    private static StoredLink link(BackupLine line) {
        return new StoredLink(
                line.code(),
                new Target(line.text("url")),
                NO_VERSION,
                line.optionalText("tokenHash"),
                line.optionalText("creator"),
                line.time("created"),
                line.optionalTime("expire"),
                line.flag("keepStats"),
                line.flag("custom"),
                line.number("maxVisits"),
                line.attributes());
    }

    private static Tombstone tombstone(BackupLine line) {
        return new Tombstone(
                line.code(),
                line.optionalText("tokenHash"),
                line.optionalText("creator"),
                line.optionalText("requestId"),
                line.time("until").truncatedTo(ChronoUnit.MILLIS));
    }
}
