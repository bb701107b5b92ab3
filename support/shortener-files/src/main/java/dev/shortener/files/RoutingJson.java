package dev.shortener.files;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortener.Experimental;
import dev.shortener.files.ColumnLayout.Cell;
import dev.shortener.link.Condition;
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
        return RoutingJsonReader.rules(new Cell("rules", json));
    }

    public static List<Variant> readSplit(String json) {
        return RoutingJsonReader.split(new Cell("split", json));
    }

    /** A condition is written with only the parts that it has. */
    public static String writeRules(List<Rule> rules) {
        ArrayNode json = JsonNodeFactory.instance.arrayNode();
        for (Rule rule : rules) {
            ObjectNode item = json.addObject().put("name", rule.name());
            putCondition(item.putObject("when"), rule.when());
            item.put("url", rule.url());
        }
        return json.toString();
    }

    public static String writeSplit(List<Variant> split) {
        ArrayNode json = JsonNodeFactory.instance.arrayNode();
        for (Variant variant : split) {
            json.addObject()
                    .put("name", variant.name())
                    .put("url", variant.url())
                    .put("weight", variant.weight());
        }
        return json.toString();
    }

    private static void putCondition(ObjectNode json, Condition when) {
        when.traits().forEach((trait, names) -> names.forEach(json.putArray(trait.plural())::add));
        when.query().forEach((name, value) -> json.withObjectProperty("query").put(name, value));
        if (when.after() != null) {
            json.put("after", when.after().toString());
        }
        if (when.before() != null) {
            json.put("before", when.before().toString());
        }
    }
}
