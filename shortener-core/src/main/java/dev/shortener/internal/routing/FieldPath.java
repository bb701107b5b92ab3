package dev.shortener.internal.routing;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.LinkField;
import java.util.Locale;

/** Where in a link's field a fault is, written as in the API: {@code rules[2].when.countries}. */
public record FieldPath(LinkField field, String path) {
    public static FieldPath of(LinkField field) {
        return new FieldPath(
                field,
                switch (field) {
                    case TARGET -> "url";
                    case FALLBACK_URL -> "fallbackUrl";
                    default -> field.name().toLowerCase(Locale.ROOT);
                });
    }

    public FieldPath item(int index) {
        return new FieldPath(field, path + "[" + index + "]");
    }

    public FieldPath part(String name) {
        return new FieldPath(field, path + "." + name);
    }

    void require(boolean holds, String detail) {
        if (!holds) {
            throw refusal(Problem.INVALID_REQUEST, detail);
        }
    }

    public ShortenerException refusal(Problem problem, String detail) {
        return new ShortenerException(problem, path + ": " + detail, field);
    }
}
