package dev.shortener.it.release;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * An OpenAPI document as one line for each operation, parameter and field, such as {@code GET /summary reply 200
 * application/json .urls: integer}. References are followed, so the lines do not depend on how schemas are named or
 * shared.
 */
final class ApiOutline {
    private final JsonNode document;
    private final Set<String> lines = new TreeSet<>();

    /** The references that the walk is inside of, which ends it at a schema that contains itself. */
    private final Set<String> entered = new HashSet<>();

    private ApiOutline(JsonNode document) {
        this.document = document;
    }

    static Set<String> of(JsonNode document) {
        var outline = new ApiOutline(document);
        document.path("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) ->
                        outline.addOperation(method.toUpperCase(Locale.ROOT) + " " + path, operation)));
        return outline.lines;
    }

    private void addOperation(String route, JsonNode operation) {
        lines.add(route);
        for (JsonNode each : operation.path("parameters")) {
            JsonNode parameter = resolve(each);
            addSchema(route + " " + words(parameter, "in", "name"), parameter.path("schema"));
        }
        for (JsonNode choice : operation.path("security")) {
            choice.fieldNames().forEachRemaining(name -> {
                JsonNode scheme = document.at("/components/securitySchemes").path(name);
                lines.add(route + " key " + words(scheme, "scheme", "in", "name"));
            });
        }
        addContent(route + " body", resolve(operation.path("requestBody")));
        operation
                .path("responses")
                .forEachEntry((status, reply) -> addReply(route + " reply " + status, resolve(reply)));
    }

    private void addReply(String place, JsonNode reply) {
        lines.add(place);
        reply.path("headers")
                .forEachEntry((name, header) ->
                        addSchema(place + " header " + name, resolve(header).path("schema")));
        addContent(place, reply);
    }

    private void addContent(String place, JsonNode message) {
        message.path("content")
                .forEachEntry((type, content) -> addSchema(place + " " + type + " ", content.path("schema")));
    }

    private void addSchema(String place, JsonNode schema) {
        if (schema.has("$ref")) {
            String reference = schema.get("$ref").asText();
            if (entered.add(reference)) {
                addSchema(place, resolve(schema));
                entered.remove(reference);
            }
            return;
        }
        lines.add(place);
        if (schema.has("type")) {
            lines.add(place + ": " + schema.get("type").asText());
        }
        schema.path("enum").forEach(value -> lines.add(place + " = " + value.asText()));
        schema.path("properties").forEachEntry((name, field) -> addSchema(place + "." + name, field));
        if (schema.has("items")) {
            addSchema(place + "[]", schema.get("items"));
        }
        if (schema.path("additionalProperties").isObject()) {
            addSchema(place + ".*", schema.get("additionalProperties"));
        }
        for (String combination : List.of("allOf", "anyOf", "oneOf")) {
            schema.path(combination).forEach(part -> addSchema(place, part));
        }
    }

    private JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? document.requiredAt(node.get("$ref").asText().substring(1)) : node;
    }

    private static String words(JsonNode node, String... fields) {
        return Stream.of(fields)
                .filter(node::has)
                .map(field -> node.get(field).asText())
                .collect(joining(" "));
    }
}
