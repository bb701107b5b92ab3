package dev.shortener.http.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortener.http.api.ApiField;
import dev.shortener.http.api.LinkReply;
import dev.shortener.http.api.Requests;
import dev.shortener.link.FieldType;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Adds a link's options to the generated schemas. The generator sees only records, and not {@link ApiField}'s table. */
final class LinkSchemas {
    /**
     * The OpenAPI type and format of a {@link FieldType}.
     *
     * @param nullWhenUnset whether a reply has null for a field that is not set, and not false or an empty list
     */
    private record JsonType(String type, @Nullable String format, boolean nullWhenUnset) {
        static JsonType of(FieldType type) {
            return switch (type) {
                case TEXT -> new JsonType("string", null, true);
                case TAGS, RULES, SPLIT -> new JsonType("array", null, false);
                case TIME -> new JsonType("string", "date-time", true);
                case NUMBER -> new JsonType("integer", "int64", true);
                case PASSWORD -> new JsonType("string", "password", true);
                case REDIRECT -> new JsonType("integer", "int32", true);
                case FLAG -> new JsonType("boolean", null, false);
            };
        }
    }

    private LinkSchemas() {}

    /** Changes the document's schemas in place. They must still have the names that the generator gave them. */
    static void addOptions(JsonNode schemas) {
        for (String request : List.of("Requests.NewLink", "Requests.LinkChanges")) {
            addToRequest((ObjectNode) schemas.required(request));
        }
        addToReply((ObjectNode) schemas.required("LinkReply"));
    }

    private static void addToRequest(ObjectNode schema) {
        ObjectNode options = schema.objectNode();
        for (ApiField line : ApiField.IN_REQUESTS) {
            ObjectNode property = options.putObject(line.name());
            putIfGiven(property, "minimum", line.minimum());
            putIfGiven(property, "maxLength", line.maxLength());
            property.setAll(typed(line.field().type(), line.description(), true));
            putIfGiven(property, "example", line.example());
        }
        insertAfter(Requests.OPTIONS_FOLLOW, options, schema);
    }

    private static void addToReply(ObjectNode schema) {
        ObjectNode options = schema.objectNode();
        // Like the generator, this lists only the fields that are never null. Schemas.complete adds the others.
        SortedSet<String> required = new TreeSet<>();
        schema.path("required").forEach(name -> required.add(name.asText()));
        for (ApiField line : ApiField.IN_REPLIES) {
            boolean nullable = JsonType.of(line.field().type()).nullWhenUnset();
            options.set(line.name(), typed(line.field().type(), null, nullable));
            if (!nullable) {
                required.add(line.name());
            }
        }
        required.forEach(schema.putArray("required")::add);
        insertAfter(LinkReply.OPTIONS_FOLLOW, options, schema);
    }

    private static ObjectNode typed(FieldType type, @Nullable String description, boolean nullable) {
        JsonType json = JsonType.of(type);
        ObjectNode property = JsonNodeFactory.instance.objectNode().put("type", json.type());
        putIfGiven(property, "description", description);
        putIfGiven(property, "format", json.format());
        if (nullable) {
            property.put("nullable", true);
        }
        switch (type) {
            case TAGS -> property.putObject("items").put("type", "string");
            case RULES -> property.putObject("items").put("$ref", "#/components/schemas/Rule");
            case SPLIT -> property.putObject("items").put("$ref", "#/components/schemas/Variant");
            default -> {}
        }
        return property;
    }

    private static void putIfGiven(ObjectNode property, String keyword, @Nullable Object value) {
        if (value != null) {
            property.putPOJO(keyword, value);
        }
    }

    private static void insertAfter(String name, ObjectNode options, ObjectNode schema) {
        JsonNode generated = schema.required("properties");
        ObjectNode properties = schema.putObject("properties");
        generated.forEachEntry((each, property) -> {
            properties.set(each, property);
            if (each.equals(name)) {
                properties.setAll(options);
            }
        });
    }
}
