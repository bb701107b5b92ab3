package dev.shortener.http.request;

import dev.shortener.ShortenerException;
import dev.shortener.http.text.EnumNames;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request's query parameters. An empty one counts as absent; a wrong one is refused by name. */
public final class QueryParameters {
    private final HttpRequest<?> request;

    private QueryParameters(HttpRequest<?> request) {
        this.request = request;
    }

    public static QueryParameters of(HttpRequest<?> request) {
        return new QueryParameters(request);
    }

    /**
     * Refuses any other parameter. Otherwise a misspelt filter would match everything, and a link's option that was
     * sent in the query would be ignored.
     */
    public QueryParameters only(String... names) {
        List<String> known = List.of(names);
        for (String name : request.getParameters().names()) {
            if (!known.contains(name)) {
                throw BodyFields.invalid(
                        "Unknown parameter" + BodyFields.quoted(name) + ". This route takes " + String.join(", ", known)
                                + (request.getMethod() == HttpMethod.POST && known.contains("domain")
                                        ? "; a link's fields go in the body."
                                        : "."));
            }
        }
        return this;
    }

    public @Nullable String text(String name) {
        List<String> values = request.getParameters().getAll(name);
        if (values.size() > 1) {
            throw BodyFields.invalid("The parameter '" + name + "' is given more than once.");
        }
        return values.isEmpty() || values.get(0).isEmpty() ? null : values.get(0);
    }

    public int number(String name, int fallback) {
        String text = text(name);
        if (text != null && !text.matches("-?\\d{1,9}")) {
            throw wrong(name, "a whole number of up to 9 digits");
        }
        return text == null ? fallback : Integer.parseInt(text);
    }

    /** A parameter with no value counts as true, so that a bare {@code ?dryRun} does not run a real import. */
    public boolean flag(String name) {
        String text = text(name);
        return text == null
                ? request.getParameters().contains(name)
                : toFlag(text).orElseThrow(() -> wrong(name, "true or false"));
    }

    public <E extends Enum<E>> E choice(String name, Class<E> type, E fallback) {
        return Objects.requireNonNullElse(choice(name, type), fallback);
    }

    public <E extends Enum<E>> @Nullable E choice(String name, Class<E> type) {
        String text = text(name);
        return text == null
                ? null
                : EnumNames.parse(type, text).orElseThrow(() -> wrong(name, EnumNames.choices(type)));
    }

    public @Nullable LocalDate date(String name) {
        String text = text(name);
        try {
            return text == null ? null : LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw wrong(name, "a date such as 2026-12-21");
        }
    }

    /** {@code on} is what a checkbox sends. */
    static Optional<Boolean> toFlag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1", "on" -> Optional.of(true);
            case "false", "0", "off" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    private static ShortenerException wrong(String name, String takes) {
        return BodyFields.invalid("The parameter '" + name + "' takes " + takes + ".");
    }
}
