package dev.shortener.http.web;

import dev.shortener.link.Change;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A change to a link's rules or split, as the lines that went and the lines that came.
 *
 * @param cut whether the history kept only a part of either side
 */
record ListChange(List<String> removed, List<String> added, boolean cut) {
    private static final String ELLIPSIS = "…";

    /** Leaves out the lines that both sides have, unless they changed their order. */
    static ListChange of(Change change, Formats formats) {
        String from = Objects.toString(change.from(), "");
        String to = Objects.toString(change.to(), "");
        RuleWords words = new RuleWords(formats);
        List<String> before = words.lines(change.field().type(), from);
        List<String> after = words.lines(change.field().type(), to);
        boolean cut = Stream.of(from, to).anyMatch(text -> text.startsWith(ELLIPSIS) || text.endsWith(ELLIPSIS));
        List<String> kept = before.stream().filter(after::contains).toList();
        if (cut || !kept.equals(after.stream().filter(kept::contains).toList())) {
            return new ListChange(before, after, cut);
        }
        return new ListChange(without(before, kept), without(after, kept), false);
    }

    private static List<String> without(List<String> lines, List<String> unwanted) {
        return lines.stream().filter(line -> !unwanted.contains(line)).toList();
    }
}
