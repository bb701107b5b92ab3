package dev.shortener.http.web;

import dev.shortener.link.Change;
import java.util.List;
import java.util.Objects;

/**
 * A change to a link's rules or split, as the lines that went and the lines that came.
 *
 * @param note what the lines alone do not tell; empty for nothing
 */
record ListChange(List<String> removed, List<String> added, String note) {

    /** Leaves out the lines that both sides have, unless they changed their order. */
    static ListChange of(Change change, Formats formats) {
        String from = Objects.toString(change.from(), "");
        String to = Objects.toString(change.to(), "");
        RuleWords words = new RuleWords(formats);
        List<String> before = words.lines(change.field().type(), from);
        List<String> after = words.lines(change.field().type(), to);
        List<String> kept = before.stream().filter(after::contains).toList();
        if (change.isPartial()) {
            return new ListChange(before, after, "The list is long, so only this part of it is kept here.");
        }
        if (kept.size() == before.size() && kept.size() == after.size() && !before.equals(after)) {
            return new ListChange(List.of(), after, "Only the order changed.");
        }
        if (!kept.equals(after.stream().filter(kept::contains).toList())) {
            return new ListChange(before, after, "");
        }
        return new ListChange(without(before, kept), without(after, kept), "");
    }

    private static List<String> without(List<String> lines, List<String> unwanted) {
        return lines.stream().filter(line -> !unwanted.contains(line)).toList();
    }
}
