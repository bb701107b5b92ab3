package dev.shortener.files;

import dev.shortener.Experimental;
import dev.shortener.files.ColumnLayout.Cell;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import java.util.List;

/**
 * A link's rules and split as JSON, in the one shape that the HTTP API and the files share:
 *
 * <pre>
 * [{"name": "apple", "when": {"systems": ["iOS"], "query": {"from": null}}, "url": "https://example.com/a"}]
 * [{"name": "old", "url": "https://example.com/a", "weight": 70}, {"url": "https://example.com/b", "weight": 30}]</pre>
 *
 * <p>Reading is strict. An unknown field or a value of the wrong type is a {@link dev.shortener.ShortenerException} that
 * starts with its place, such as {@code rules[2].when.countries:}. {@link LinkOptions} checks the values themselves.
 */
@Experimental
public final class RoutingJson {
    private RoutingJson() {}

    public static List<Rule> readRules(String json) {
        return RoutingCellReader.rules(new Cell("rules", json));
    }

    public static List<Variant> readSplit(String json) {
        return RoutingCellReader.split(new Cell("split", json));
    }

    /** A condition is written with only the parts that it has. */
    public static String writeRules(List<Rule> rules) {
        return RoutingCells.ofRules(rules);
    }

    public static String writeSplit(List<Variant> split) {
        return RoutingCells.ofSplit(split);
    }
}
