package dev.shortener.http.shlink;

import static dev.shortener.http.shlink.ShlinkProblem.blaming;

import dev.shortener.http.request.QueryParameters;
import io.micronaut.http.HttpRequest;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A request's query parameters. As in Shlink, unknown ones are ignored, and a refusal lists the one that is wrong. */
record ShlinkQuery(HttpRequest<?> request) {
    /** An order such as {@code title-DESC}. */
    record Ordering(String field, boolean descending) {
        <T> Comparator<T> applyTo(Comparator<T> ascending) {
            return descending ? ascending.reversed() : ascending;
        }
    }

    @Nullable
    String text(String name) {
        return blaming(name, () -> QueryParameters.of(request).text(name));
    }

    int number(String name, int fallback) {
        return blaming(name, () -> QueryParameters.of(request).number(name, fallback));
    }

    boolean flag(String name) {
        return blaming(name, () -> QueryParameters.of(request).flag(name));
    }

    /** The values of a list, which clients write as {@code tags[]}, {@code tags[0]} or {@code tags}. */
    List<String> list(String name) {
        return request.getParameters().names().stream()
                .filter(given -> given.replaceFirst("\\[\\d*]$", "").equals(name))
                .flatMap(given -> request.getParameters().getAll(given).stream())
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
    }

    /** Reads {@code orderBy}, which is one of these fields with a direction. A field alone is ascending. */
    Ordering ordering(Ordering fallback, Set<String> fields) {
        String text = text("orderBy");
        if (text == null) {
            return fallback;
        }
        String field = text.replaceFirst("-(ASC|DESC)$", "");
        if (!fields.contains(field)) {
            throw ShlinkProblem.invalid(
                    "The parameter 'orderBy' takes one of " + String.join(", ", new TreeSet<>(fields))
                            + ", and then -ASC or -DESC.",
                    "orderBy");
        }
        return new Ordering(field, text.endsWith("-DESC"));
    }
}
