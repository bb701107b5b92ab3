package dev.shortener.it.integrators;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A service's OpenAPI document, read strictly: a field that it does not declare is a fault. */
final class Contract {
    private static final SchemaRegistry VALIDATOR = SchemaRegistry.withDialect(Dialects.getOpenApi30());

    private final JsonNode document;
    private final Map<String, JsonNode> operations = new TreeMap<>();

    Contract(Service service) {
        document = service.client().get("/api/openapi.json").json();
        for (JsonNode schema : document.at("/components/schemas")) {
            ((ObjectNode) schema).put("additionalProperties", false);
        }
        document.get("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) ->
                        operations.put(method.toUpperCase(Locale.ROOT) + " " + path, operation)));
    }

    JsonNode document() {
        return document;
    }

    /** By route, such as {@code GET /info/{code}}. */
    Map<String, JsonNode> operations() {
        return operations;
    }

    JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
    }

    /** Asserts that the route declares the reply's status, headers, media type and body. */
    Reply check(String route, Reply reply) {
        String what = route + " answered " + reply;
        JsonNode responses = operations.get(route).get("responses");
        String status = Integer.toString(reply.status());
        JsonNode response = resolve(responses.path(responses.has(status) ? status : status.charAt(0) + "XX"));
        assertThat(response.has("description")).as(what).isTrue();
        response.path("headers").forEachEntry((name, header) -> {
            if (header.path("required").asBoolean()) {
                assertThat(reply.header(name)).as("%s: %s", what, name).isNotNull();
            }
        });
        if (!response.has("content")) {
            assertThat(reply.bytes()).as(what).isEmpty();
            return reply;
        }
        String type = String.valueOf(reply.header("Content-Type")).replaceFirst(";.*", "");
        assertThat(response.get("content").fieldNames()).toIterable().as(what).contains(type);
        if (type.matches("application/(problem\\+)?json")) {
            assertThat(faults(response.get("content").get(type).get("schema"), reply.json()))
                    .as(what)
                    .isEmpty();
        }
        return reply;
    }

    List<String> faults(JsonNode schema, JsonNode value) {
        ObjectNode root = document.withObjectProperty("components").objectNode();
        root.putArray("allOf").add(schema);
        root.putObject("components").set("schemas", document.at("/components/schemas"));
        return VALIDATOR.getSchema(root).validate(value).stream()
                .map(Object::toString)
                .toList();
    }
}
