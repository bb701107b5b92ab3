package dev.shortener.http.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;

/** Applies the rules that hold for every generated schema, so that no record has to repeat them in annotations. */
final class Schemas {
    private static final Pattern OUTER_CLASS = Pattern.compile("(?<=[\"/])[A-Z]\\w+\\.(?=[A-Z]\\w+\")");

    private Schemas() {}

    /** Changes a schema in place. The name is the one that the generator gave it, such as {@code Requests.NewLink}. */
    static void complete(String name, ObjectNode schema) {
        if (name.startsWith("Requests.")) {
            schema.put("additionalProperties", false);
            return;
        }
        for (var property : schema.path("properties").properties()) {
            ObjectNode field = (ObjectNode) property.getValue();
            // The generator makes every nullable field optional, but a reply writes its nulls.
            if (field.path("nullable").asBoolean()) {
                schema.withArrayProperty("required").add(property.getKey());
            }
            if (isJavaObject(field)) {
                field.remove(List.of("type", "nullable"));
            }
        }
    }

    /** Clients are generated from the names, so {@code Requests.NewLink} becomes {@code NewLink}. */
    static String withShortNames(String json) {
        return OUTER_CLASS.matcher(json).replaceAll("");
    }

    /** Whether the field is a Java {@code Object}. The generator calls that a JSON object, though it holds any value. */
    private static boolean isJavaObject(JsonNode field) {
        return field.path("type").asText().equals("object") && !field.has("additionalProperties");
    }
}
