package dev.shortener.files;

import dev.shortener.ShortenerException;
import dev.shortener.files.ColumnLayout.Cell;
import dev.shortener.link.LinkOptions;
import dev.shortener.transfer.ImportRow;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads what only describes a link: its title, tags, visits and time of creation. None of these keeps a link out. A
 * value that the core would refuse is mended or dropped, with a note.
 */
final class Descriptions {

    /** The core takes up to 100 years from now, which is always later than this. */
    private static final Instant LAST_CREATED = Instant.parse("2100-01-01T00:00:00Z");

    private static final Pattern NOT_IN_TAGS = Pattern.compile("[\\p{Cc}\\p{Cs}]++");
    private static final Pattern NOT_IN_TITLES = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\t\\r\\n]]++");

    private final TimeParser times;
    private final RowNotes notes;

    Descriptions(TimeParser times, RowNotes notes) {
        this.times = times;
        this.notes = notes;
    }

    /** An empty cell clears its field. A cell of which nothing is left after mending does not mention it. */
    LinkOptions addTitleAndTags(LinkOptions given, ColumnLayout layout, List<String> row) {
        LinkOptions options = given;
        if (layout.has(Column.TITLE)) {
            String written = prose(layout, Column.TITLE, row);
            String title = cut(
                    clean(written, NOT_IN_TITLES, RowNote.TITLE_CLEANED),
                    LinkOptions.MAX_TITLE_LENGTH,
                    RowNote.TITLE_CUT);
            options = title.isEmpty() && !written.isEmpty() ? options : options.title(title);
        }
        if (layout.has(Column.TAGS)) {
            List<String> written = split(prose(layout, Column.TAGS, row), layout.isOurs());
            List<String> tags = mend(written);
            options = tags.isEmpty() && !written.isEmpty() ? options : options.tags(tags);
        }
        return options;
    }

    /** Under a visit limit the count decides whether the link is used up, so there an unreadable one refuses the row. */
    long visitors(ColumnLayout layout, List<String> row, @Nullable Long limit) {
        Cell cell = layout.first(Column.VISITORS, row).orElse(null);
        if (cell == null) {
            return 0;
        }
        try {
            long count = CellParser.count(cell);
            if (count > ImportRow.MAX_VISITORS) {
                throw cell.refused("which is more than ten billion.");
            }
            if (limit != null && count < limit && isUsedUpInShlink(layout, row, limit)) {
                notes.add(RowNote.USED_UP_BY_BOTS);
                return limit;
            }
            return count;
        } catch (ShortenerException e) {
            if (limit != null) {
                throw e;
            }
            notes.add(RowNote.VISITS_DROPPED, String.valueOf(e.getMessage()));
            return 0;
        }
    }

    @Nullable
    Instant created(ColumnLayout layout, List<String> row) {
        Cell cell = layout.first(Column.CREATED, row).orElse(null);
        if (cell == null) {
            return null;
        }
        try {
            Instant created = times.read(cell).orElse(null);
            if (created != null && (created.isBefore(Instant.EPOCH) || created.isAfter(LAST_CREATED))) {
                throw cell.refused("which is not between 1970 and 2100.");
            }
            return created;
        } catch (ShortenerException e) {
            notes.add(RowNote.CREATED_DROPPED, String.valueOf(e.getMessage()));
            return null;
        }
    }

    /** Shlink counts bots against a limit, and gives that total beside the number of people. */
    private static boolean isUsedUpInShlink(ColumnLayout layout, List<String> row, long limit) {
        return layout.product() == SourceProduct.SHLINK
                && layout.all(Column.VISITORS, row).stream().anyMatch(cell -> CellParser.count(cell) >= limit);
    }

    private List<String> mend(List<String> written) {
        List<String> tags = new ArrayList<>();
        for (String each : written) {
            String tag =
                    cut(clean(each, NOT_IN_TAGS, RowNote.TAG_CLEANED), LinkOptions.MAX_TAG_LENGTH, RowNote.TAG_CUT);
            if (tag.isEmpty() || tags.contains(tag)) {
                continue;
            }
            if (tags.size() == LinkOptions.MAX_TAGS) {
                notes.add(RowNote.TAGS_DROPPED);
                break;
            }
            tags.add(tag);
        }
        return tags;
    }

    private String clean(String written, Pattern unwanted, RowNote note) {
        String text = written.strip();
        String cleaned = CellParser.isPrintableAscii(text)
                ? text
                : unwanted.matcher(text).replaceAll(" ");
        if (!cleaned.equals(text)) {
            notes.add(note);
        }
        return cleaned.strip();
    }

    private String cut(String text, int limit, RowNote note) {
        if (text.length() <= limit || text.codePointCount(0, text.length()) <= limit) {
            return text;
        }
        notes.add(note);
        return text.substring(0, text.offsetByCodePoints(0, limit - 1)) + "…";
    }

    /**
     * Normalises a title or tags from another program to the characters that a person would type. Otherwise two tags that
     * look alike would be counted apart.
     */
    private static String prose(ColumnLayout layout, Column column, List<String> row) {
        String text = layout.first(column, row).map(Cell::text).orElse("");
        return layout.isOurs() || CellParser.isPrintableAscii(text)
                ? text
                : Normalizer.normalize(text, Normalizer.Form.NFC).replace('\u00a0', ' ');
    }

    /** Splits a cell into tags. Shlink puts bars between them, while Dub and sheets typed by people use commas. */
    private static List<String> split(String cell, boolean ours) {
        if (cell.isEmpty()) {
            return List.of();
        }
        if (cell.contains(RowReader.ITEM_END)) {
            return List.of(cell.split(RowReader.ITEM_END));
        }
        return ours ? SheetText.splitTags(cell) : List.of(cell.split(cell.contains("|") ? "\\|" : ","));
    }
}
