package dev.shortener.files;

import dev.shortener.files.ColumnLayout.Cell;
import dev.shortener.link.RedirectKind;
import java.util.stream.Stream;

/** A sheet writes a link's kind of redirect as its HTTP status. */
final class RedirectCell {
    private RedirectCell() {}

    static String write(RedirectKind kind) {
        return switch (kind) {
            case PERMANENT -> "301";
            case TEMPORARY -> "302";
            case TEMPORARY_SAME_METHOD -> "307";
            case PERMANENT_SAME_METHOD -> "308";
        };
    }

    static RedirectKind read(Cell cell) {
        String status = CellParser.plain(cell);
        return Stream.of(RedirectKind.values())
                .filter(kind -> write(kind).equals(status))
                .findFirst()
                .orElseThrow(() -> cell.refused("but must be 301, 302, 307 or 308."));
    }
}
