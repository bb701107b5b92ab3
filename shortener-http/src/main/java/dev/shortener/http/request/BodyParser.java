package dev.shortener.http.request;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import io.micronaut.http.MediaType;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.multipart.DefaultHttpDataFactory;
import io.netty.handler.codec.http.multipart.HttpData;
import io.netty.handler.codec.http.multipart.HttpPostMultipartRequestDecoder;
import io.netty.handler.codec.http.multipart.InterfaceHttpData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a body into a JSON tree. In a form every value is text, and a repeated name gives a list. */
final class BodyParser {
    private static final int MAX_FORM_FIELDS = 1024;
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    // The largest batch without rules has 60,000 tokens. With no limit, a small body could fill the
                    // heap.
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(100_000)
                            .maxNestingDepth(16)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private BodyParser() {}

    /** A body is a form only if its type says so and it does not look like JSON: {@code curl -d} sends both as forms. */
    static boolean isForm(String contentType, byte[] body) {
        String type = contentType.toLowerCase(Locale.ROOT);
        return body.length == 0
                || ((type.startsWith(MediaType.APPLICATION_FORM_URLENCODED)
                                || type.startsWith(MediaType.MULTIPART_FORM_DATA))
                        && !looksLikeJson(body));
    }

    static JsonNode json(byte[] body) {
        try (JsonParser parser = JSON.createParser(body)) {
            JsonNode tree = JSON.readTree(parser);
            if (tree != null && hasMore(parser)) {
                throw BodyFields.invalid("The body has something after the end of its JSON.");
            }
            return tree == null ? JSON.missingNode() : tree;
        } catch (StreamConstraintsException e) {
            throw new ShortenerException(
                    Problem.TOO_LARGE,
                    "The JSON has too many values, is nested too deeply, or has an overlong name or number."
                            + " Send links with many rules in smaller batches.");
        } catch (JacksonException e) {
            throw BodyFields.invalid(describe(e));
        } catch (IOException | NumberFormatException e) {
            throw BodyFields.invalid("The body is not valid JSON in UTF-8.");
        }
    }

    static JsonNode form(String contentType, byte[] body) {
        ObjectNode fields = JSON.createObjectNode();
        try {
            if (body.length > 0 && contentType.toLowerCase(Locale.ROOT).startsWith(MediaType.MULTIPART_FORM_DATA)) {
                readMultipart(contentType, body, fields);
            } else {
                // Decode as Latin-1, and as UTF-8 afterwards. Netty's decoder would silently replace bytes that are not
                // UTF-8, which would change a target.
                Map<String, List<String>> raw = QueryStringDecoder.builder()
                        .charset(ISO_8859_1)
                        .hasPath(false)
                        .semicolonIsNormalChar(true)
                        .maxParams(MAX_FORM_FIELDS)
                        .build(new String(body, ISO_8859_1).replace("#", "%23").stripTrailing())
                        .parameters();
                for (Map.Entry<String, List<String>> field : raw.entrySet()) {
                    for (String value : field.getValue()) {
                        add(fields, utf8(field.getKey().getBytes(ISO_8859_1)), utf8(value.getBytes(ISO_8859_1)));
                    }
                }
            }
        } catch (IOException | RuntimeException e) {
            // Netty's multipart decoder throws many kinds of exception on malformed input, even NullPointerException.
            throw BodyFields.invalid("The body is neither JSON nor a valid form in UTF-8. In a form, write % as %25.");
        }
        return fields;
    }

    private static void readMultipart(String contentType, byte[] body, ObjectNode fields) throws IOException {
        var request =
                new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.POST, "/", Unpooled.wrappedBuffer(body));
        request.headers().set(HttpHeaderNames.CONTENT_TYPE, contentType);
        var decoder = new HttpPostMultipartRequestDecoder(new DefaultHttpDataFactory(false), request);
        try {
            for (InterfaceHttpData part : decoder.getBodyHttpDatas()) {
                add(fields, part.getName(), utf8(((HttpData) part).get()));
            }
        } finally {
            decoder.destroy();
        }
    }

    private static void add(ObjectNode fields, String name, String value) {
        JsonNode earlier = fields.get(name);
        if (earlier == null) {
            fields.put(name, value);
        } else {
            (earlier.isArray()
                            ? fields.withArrayProperty(name)
                            : fields.putArray(name).add(earlier))
                    .add(value);
        }
    }

    private static String utf8(byte[] bytes) throws CharacterCodingException {
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    }

    /** Skips white space and the bytes of a byte order mark. */
    private static boolean looksLikeJson(byte[] body) {
        for (byte b : body) {
            if (b > ' ') {
                return b == '{' || b == '[' || b == '\'' || b == '"';
            }
        }
        return false;
    }

    private static boolean hasMore(JsonParser parser) {
        try {
            return parser.nextToken() != null;
        } catch (IOException e) {
            return true;
        }
    }

    /** Jackson's messages quote the body, which may hold a password. Only the one for a repeated name is safe. */
    private static String describe(JacksonException e) {
        if (e.getOriginalMessage().startsWith("Duplicate field")) {
            return e.getOriginalMessage() + " in the body. Give it once.";
        }
        JsonLocation at = e.getLocation();
        return "The body is not valid JSON"
                + (at == null ? "." : " at line " + at.getLineNr() + ", column " + at.getColumnNr() + ".");
    }
}
