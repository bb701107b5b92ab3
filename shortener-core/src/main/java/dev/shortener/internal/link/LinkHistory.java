package dev.shortener.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.internal.Text;
import dev.shortener.link.Change;
import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import dev.shortener.store.StoredLink;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A link's last 50 changes, oldest first, in one attribute: U+001E between changes and U+001D between their parts,
 * which no field contains.
 */
public final class LinkHistory {
    private static final int LENGTH = 50;
    private static final String BETWEEN_CHANGES = "\u001e";
    private static final String BETWEEN_PARTS = "\u001d";

    /** The history is read with the link, and 100 targets at their longest would make that 3 MB. */
    private static final int MAX_VALUE_BYTES = 2048;

    private static final List<String> NEWER_FIELDS =
            StoredFields.SINCE_FORMAT_2.stream().map(LinkField::name).toList();

    private LinkHistory() {}

    public static List<Change> of(StoredLink link) {
        return parseAll(link.attributes().get(AttributeNames.HISTORY));
    }

    /** Whether an edit may have changed the field: one is listed, or the history is too long to list all. */
    public static boolean mayHaveChanged(StoredLink link, LinkField field) {
        List<Change> changes = of(link);
        return changes.size() >= LENGTH || changes.stream().anyMatch(change -> change.field() == field);
    }

    /** The link's attributes, with the differences between its previous and its next fields added to the history. */
    public static Map<String, String> record(
            StoredLink link, StoredFields previous, StoredFields next, String by, Instant at) {
        List<String> entries = new ArrayList<>(entries(link));
        differences(previous, next, by, at).forEach(change -> entries.add(format(change)));
        Map<String, String> attributes = new HashMap<>(link.attributes());
        List<String> last = entries.subList(Math.max(0, entries.size() - LENGTH), entries.size());
        attributes.put(AttributeNames.HISTORY, String.join(BETWEEN_CHANGES, last));
        return attributes;
    }

    /** A change for each field that differs. */
    public static List<Change> differences(StoredFields previous, StoredFields next, String by, Instant at) {
        return previous.differingFrom(next).stream()
                .map(field -> new Change(
                        at.truncatedTo(ChronoUnit.MILLIS),
                        by,
                        field,
                        orNull(shown(previous, next, field)),
                        orNull(shown(next, previous, field))))
                .toList();
    }

    /** Changes in the form of a history, which {@link #parseAll} reads. */
    public static String formatAll(List<Change> changes) {
        return changes.stream().map(LinkHistory::format).collect(Collectors.joining(BETWEEN_CHANGES));
    }

    public static List<Change> parseAll(@Nullable String history) {
        return entries(history).stream().map(LinkHistory::parse).toList();
    }

    /** The link's attributes, less the changes to fields that release 1.0.0 lacks. It cannot read a history with those. */
    public static Map<String, String> inFormat1(StoredLink link) {
        List<String> all = entries(link);
        List<String> known = all.stream()
                .filter(entry -> !NEWER_FIELDS.contains(entry.split(BETWEEN_PARTS, 4)[2]))
                .toList();
        if (known.size() == all.size()) {
            return link.attributes();
        }
        Map<String, String> attributes = new HashMap<>(link.attributes());
        attributes.compute(
                AttributeNames.HISTORY, (name, old) -> known.isEmpty() ? null : String.join(BETWEEN_CHANGES, known));
        return attributes;
    }

    private static List<String> entries(StoredLink link) {
        return entries(link.attributes().get(AttributeNames.HISTORY));
    }

    private static List<String> entries(@Nullable String history) {
        return history == null ? List.of() : List.of(history.split(BETWEEN_CHANGES, -1));
    }

    private static String shown(StoredFields fields, StoredFields other, LinkField field) {
        String value = fields.text(field);
        if (value == null) {
            return "";
        }
        if (field.type() == FieldType.PASSWORD) {
            return FieldType.PASSWORD_SET;
        }
        boolean hasLines = field.type() == FieldType.RULES || field.type() == FieldType.SPLIT;
        return hasLines && !Text.fitsBytes(value, MAX_VALUE_BYTES)
                ? cut(changedLines(value, Objects.toString(other.text(field), "")))
                : cut(value);
    }

    /** The lines less those at either end that the other text has too, or a change to a late rule would be cut off. */
    private static String changedLines(String value, String other) {
        List<String> lines = value.lines().toList();
        List<String> others = other.lines().toList();
        int most = Math.min(lines.size(), others.size());
        int before = 0;
        while (before < most && lines.get(before).equals(others.get(before))) {
            before++;
        }
        int after = 0;
        while (before + after < most
                && lines.get(lines.size() - 1 - after).equals(others.get(others.size() - 1 - after))) {
            after++;
        }
        return (before > 0 ? "…\n" : "")
                + String.join("\n", lines.subList(before, lines.size() - after))
                + (after > 0 ? "\n…" : "");
    }

    private static String cut(String value) {
        if (Text.fitsBytes(value, MAX_VALUE_BYTES)) {
            return value;
        }
        CharBuffer rest = CharBuffer.wrap(value);
        UTF_8.newEncoder().encode(rest, ByteBuffer.allocate(MAX_VALUE_BYTES), true);
        return value.substring(0, rest.position()) + "…";
    }

    private static Change parse(String entry) {
        String[] parts = entry.split(BETWEEN_PARTS, -1);
        return new Change(
                Instant.parse(parts[0]), parts[1], LinkField.valueOf(parts[2]), orNull(parts[3]), orNull(parts[4]));
    }

    private static String format(Change change) {
        return String.join(
                BETWEEN_PARTS,
                change.at().toString(),
                change.by(),
                change.field().name(),
                Objects.toString(change.from(), ""),
                Objects.toString(change.to(), ""));
    }

    private static @Nullable String orNull(String value) {
        return value.isEmpty() ? null : value;
    }
}
