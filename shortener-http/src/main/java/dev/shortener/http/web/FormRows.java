package dev.shortener.http.web;

import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A list of rows in a form, whose inputs have names such as {@code rules[2].url}. That is how the core names the place of
 * a fault, so its refusals find their inputs.
 *
 * @param parts the inputs that a row can have. Every row has {@link #URL}
 * @param most how many rows the core takes
 */
record FormRows(String list, List<String> parts, int most) {
    static final String NAME = "name";
    static final String URL = "url";
    static final String WEIGHT = "weight";

    /** A hidden input with the name that a rule is stored under. */
    static final String STORED_NAME = "storedName";

    static final FormRows RULES = new FormRows(
            "rules",
            Stream.concat(
                            Stream.of(NAME, URL, STORED_NAME),
                            ConditionField.ALL.stream().map(ConditionField::part))
                    .toList(),
            Rule.MAX_PER_LINK);
    static final FormRows SPLIT = new FormRows("split", List.of(NAME, URL, WEIGHT), Variant.MAX_PER_SPLIT);

    String input(int row, String part) {
        return list + "[" + row + "]." + part;
    }

    /** Counts one row beyond the most, so that a list which is too long is refused and not cut. */
    int count(Form form) {
        int count = 0;
        while (count <= most && form.mentions(input(count, URL))) {
            count++;
        }
        return count;
    }

    /** A copy of the rows, each with the text of the parts that it has. */
    List<Map<String, String>> read(Form form) {
        List<Map<String, String>> rows = new ArrayList<>();
        for (int row = 0, count = count(form); row < count; row++) {
            Map<String, String> texts = new HashMap<>();
            for (String part : parts) {
                if (form.mentions(input(row, part))) {
                    texts.put(part, form.get(input(row, part)));
                }
            }
            rows.add(texts);
        }
        return rows;
    }

    /** Replaces the form's rows. */
    void write(Form form, List<Map<String, String>> rows) {
        for (int row = count(form); row >= 0; row--) {
            for (String part : parts) {
                form.remove(input(row, part));
            }
        }
        for (int row = 0; row < rows.size(); row++) {
            for (Map.Entry<String, String> part : rows.get(row).entrySet()) {
                form.set(input(row, part.getKey()), part.getValue());
            }
        }
    }
}
