package dev.shortener.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads links from JSON: an array of them, one to a line, or an API's reply that holds such an array, or several replies
 * one after another. Only one link's known fields are held at a time.
 */
final class JsonRows {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(JsonFields.MAX_CHARS)
                    .maxNameLength(1000)
                    .maxNestingDepth(64)
                    .build())
            .build();

    private static final Pattern HOLDS_LINKS = Pattern.compile("data|links|link\\d+|shorturls|urls|results|items");

    /** The names of nested objects whose fields are read as if they were the parent's. */
    private static final Set<String> GROUPS = Set.of("meta", "attributes", "pagination", "stats");

    private static final Set<String> LIST_SIZES = Set.of("total", "totalitems", "totallinks");
    private static final int MAX_NAMES = 1000;

    private final JsonParser json;
    private final Intake<ImportRow> intake;
    private final RowReader reader;
    private final Map<String, String> names = new HashMap<>();
    private ColumnLayout layout = new ColumnLayout(List.of());
    private long rows;
    private long listSize;
    private boolean listComplete = true;

    private JsonRows(JsonParser json, ZoneId zone, Intake<ImportRow> intake) {
        this.json = json;
        this.intake = intake;
        this.reader = new RowReader(zone, intake);
    }

    static void read(Reader text, ZoneId zone, Intake<ImportRow> intake) throws IOException {
        JsonParser json = JSON.createParser(text);
        try {
            new JsonRows(json, zone, intake).readAll();
        } catch (JsonProcessingException e) {
            // Jackson's own message quotes the file, passwords and all.
            JsonLocation at = json.currentLocation();
            String fault =
                    e instanceof StreamConstraintsException ? "is too long or too deep" : "is broken or cut short";
            throw ImportErrors.invalid(
                    "The JSON " + fault + " at line " + at.getLineNr() + ", column " + at.getColumnNr() + ".");
        }
    }

    private void readAll() throws IOException {
        while (json.nextToken() != null) {
            readValue();
        }
        if (listSize > rows || !listComplete) {
            intake.note("The file is only part of a longer list. Export and import its other pages too.");
        }
    }

    private void readValue() throws IOException {
        long line = json.currentTokenLocation().getLineNr();
        if (json.hasToken(JsonToken.START_ARRAY)) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                readValue();
            }
            return;
        }
        JsonFields fields = new JsonFields();
        boolean wraps = false;
        if (json.hasToken(JsonToken.START_OBJECT)) {
            wraps = readFields(fields, "");
        } else {
            fields.add("url", Column.TARGET, json);
        }
        if (!fields.names().equals(layout.headings())) {
            layout = new ColumnLayout(fields.names());
        }
        if (fields.isTooLarge()) {
            intake.refuse(line, ImportErrors.invalid("The link's fields are too many or too long."));
        } else if (!wraps || layout.has(Column.TARGET)) {
            rows++;
            reader.read(line, layout, fields.values());
        }
    }

    /**
     * Collects an object's fields, and tells whether the object wrapped nested links, which this call has then
     * imported.
     */
    private boolean readFields(JsonFields fields, String prefix) throws IOException {
        boolean wraps = false;
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String heading = prefix + json.currentName();
            String name = nameOf(heading);
            JsonToken value = json.nextToken();
            Column column = Column.named(name);
            if (value.isStructStart() && HOLDS_LINKS.matcher(name).matches()) {
                wraps = true;
                readValue();
            } else if (value == JsonToken.START_OBJECT && (GROUPS.contains(name) || name.equals("visitssummary"))) {
                wraps |= readFields(fields, GROUPS.contains(name) ? "" : heading + ".");
            } else if (column != null) {
                fields.add(heading, column, json);
            } else if (LIST_SIZES.contains(name) && value.isScalarValue()) {
                listSize = Math.max(
                        listSize,
                        CellParser.decimal(json.getText())
                                .map(BigDecimal::longValue)
                                .orElse(0L));
            } else if (name.equals("listcomplete") && value.isBoolean()) {
                listComplete = json.getBooleanValue();
            } else {
                json.skipChildren();
            }
        }
        return wraps;
    }

    private String nameOf(String heading) {
        if (names.size() > MAX_NAMES) {
            names.clear();
        }
        return names.computeIfAbsent(heading, Column::nameOf);
    }
}
