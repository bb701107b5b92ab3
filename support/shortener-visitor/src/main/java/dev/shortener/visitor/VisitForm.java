package dev.shortener.visitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.shortener.Experimental;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the password page or the neutral page posts to a short URL. A program may leave out any field. */
@Experimental
public record VisitForm(
        @Nullable String password,
        @Nullable String id,
        @Nullable String referrer) {
    /** Far longer than the ids that the pages generate. The limit bounds the memory of a queued visit. */
    private static final int MAX_ID_LENGTH = 64;

    private static final int MAX_BODY_KIB = 128;
    private static final JsonFactory JSON = new JsonFactory();

    public VisitForm {
        if (id != null && id.length() > MAX_ID_LENGTH) {
            throw invalid("The field \"form\" has at most " + MAX_ID_LENGTH + " characters.");
        }
    }

    /** Takes each field by its name from a body that the server has parsed. */
    public static VisitForm of(Function<String, @Nullable String> fields) {
        return new VisitForm(fields.apply("password"), fields.apply("form"), fields.apply("referrer"));
    }

    /** Reads a URL-encoded form, or a JSON object whatever its type says: {@code curl -d} sends both as forms. */
    static VisitForm read(@Nullable String contentType, InputStream body) {
        if (contentType != null && contentType.toLowerCase(Locale.ROOT).startsWith("multipart/")) {
            throw invalid("Send the form URL-encoded or as JSON, not in parts.");
        }
        try {
            byte[] bytes = body.readNBytes((MAX_BODY_KIB << 10) + 1);
            if (bytes.length > MAX_BODY_KIB << 10) {
                throw new ShortenerException(
                        Problem.TOO_LARGE, "This request's body can have at most " + MAX_BODY_KIB + " KiB.");
            }
            String text = new String(bytes, UTF_8).strip();
            Map<String, String> fields = text.startsWith("{") ? fromJson(text) : fromForm(text);
            return of(fields::get);
        } catch (IOException | IllegalArgumentException e) {
            // The parsers' messages quote the body, which may hold a password.
            throw invalid("The body is neither JSON nor a valid form in UTF-8. In a form, write % as %25.");
        }
    }

    private static Map<String, String> fromForm(String text) {
        Map<String, String> fields = new HashMap<>();
        for (String pair : text.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2 && !parts[1].isEmpty()) {
                add(fields, URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8));
            }
        }
        return fields;
    }

    private static Map<String, String> fromJson(String text) throws IOException {
        Map<String, String> fields = new HashMap<>();
        try (JsonParser parser = JSON.createParser(text)) {
            parser.nextToken();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                JsonToken value = parser.nextToken();
                if (value == JsonToken.VALUE_STRING) {
                    add(fields, name, parser.getText());
                } else if (value != JsonToken.VALUE_NULL) {
                    throw invalid("The fields 'password', 'form' and 'referrer' each take a string.");
                }
            }
        }
        return fields;
    }

    private static void add(Map<String, String> fields, String name, String value) {
        if (fields.put(name, value) != null) {
            throw invalid("A field is given more than once.");
        }
    }

    private static ShortenerException invalid(String detail) {
        return new ShortenerException(Problem.INVALID_REQUEST, detail);
    }
}
