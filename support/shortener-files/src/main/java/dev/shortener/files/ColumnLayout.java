package dev.shortener.files;

import dev.shortener.ShortenerException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Maps a file's headings to {@link Column}s, and finds each column's cells in a row. */
final class ColumnLayout {
    /** One cell that is not empty, and the heading to name it by. */
    record Cell(String heading, String text) {
        ShortenerException refused(String why) {
            return ImportErrors.invalid(
                    ImportErrors.quote(heading.strip()) + " is " + ImportErrors.quote(text) + ", " + why);
        }
    }

    /** How database tools write an empty cell. */
    private static final Set<String> NULLS = Set.of("NULL", "\\N");

    private final List<String> headings;
    private final Map<Column, List<Integer>> places = new EnumMap<>(Column.class);
    private final boolean ours;

    ColumnLayout(List<String> headings) {
        this.headings = headings;
        List<String> names = headings.stream().map(Column::nameOf).toList();
        boolean exported = names.containsAll(List.of("originalurl", "passwordprotected"));
        for (int i = 0; i < names.size(); i++) {
            Column column = meaning(names.get(i), names);
            if (column != null && (column != Column.DOMAIN || names.contains("code") || exported)) {
                places.computeIfAbsent(column, absent -> new ArrayList<>()).add(i);
            }
        }
        places.replaceAll((column, found) -> found.size() == 1 ? found : bestFirst(column, found, names));
        this.ours = exported && names.contains("code");
    }

    /** The column that a name stands for. A few names are ambiguous, so the file's other headings decide. */
    private static @Nullable Column meaning(String name, List<String> all) {
        return switch (name) {
            case "address", "source" -> all.contains("target") ? Column.CODE : null;
            case "link" ->
                all.contains("address") || all.stream().anyMatch(other -> Column.named(other) == Column.TARGET)
                        ? Column.SHORT_URL
                        : Column.TARGET;
            default -> Column.named(name);
        };
    }

    private static List<Integer> bestFirst(Column column, List<Integer> found, List<String> names) {
        List<String> ranking = column.names();
        return found.stream()
                .sorted(Comparator.comparing(place -> ranking.indexOf(names.get(place))))
                .toList();
    }

    List<String> headings() {
        return headings;
    }

    boolean has(Column column) {
        return places.containsKey(column);
    }

    /** Whether there is a domain's column, which would be read if another were named {@code code}. */
    boolean ignoresDomain() {
        return !has(Column.DOMAIN)
                && headings.stream().map(Column::nameOf).map(Column::named).anyMatch(Column.DOMAIN::equals);
    }

    /** How many different {@link Column}s the headings name. */
    int known() {
        return places.size();
    }

    /** Whether these are the columns of this service's own export. */
    boolean isOurs() {
        return ours;
    }

    /** Whether a row with this many cells ends before a column that {@link Column#restricts restricts} its link. */
    boolean missesRestriction(int cells) {
        return cells < headings.size()
                && places.entrySet().stream()
                        .anyMatch(each -> each.getKey().restricts()
                                && each.getValue().stream().anyMatch(place -> place >= cells));
    }

    /** The row's cells for this column that are not empty, those with the most trusted heading first. */
    List<Cell> all(Column column, List<String> row) {
        List<Cell> cells = new ArrayList<>();
        for (int place : places.getOrDefault(column, List.of())) {
            String text = place >= row.size()
                    ? ""
                    : ours ? row.get(place) : row.get(place).strip();
            boolean literal = ours || column == Column.CODE || column == Column.SHORT_URL;
            if (!text.isBlank() && (literal || !NULLS.contains(text))) {
                cells.add(new Cell(headings.get(place), text));
            }
            // Only the best heading gives the target: beside "long_url", a column "url" may hold the short URL.
            if (column == Column.TARGET) {
                break;
            }
        }
        return cells;
    }

    Optional<Cell> first(Column column, List<String> row) {
        List<Cell> cells = all(column, row);
        return cells.isEmpty() ? Optional.empty() : Optional.of(cells.get(0));
    }
}
