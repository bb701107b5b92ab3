package dev.shortener.files;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortener.link.Condition;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import java.util.List;

/** Writes rules and splits for a sheet, as the JSON that the API has for them. */
final class RoutingCells {
    private RoutingCells() {}

    static String ofRules(List<Rule> rules) {
        ArrayNode json = JsonNodeFactory.instance.arrayNode();
        for (Rule rule : rules) {
            ObjectNode item = json.addObject().put("name", rule.name());
            putCondition(item.putObject("when"), rule.when());
            item.put("url", rule.url());
        }
        return json.toString();
    }

    static String ofSplit(List<Variant> split) {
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
