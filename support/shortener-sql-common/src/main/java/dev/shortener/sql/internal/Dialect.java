package dev.shortener.sql.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns this package's statements into those of one database. They are written in the SQL that SQLite and PostgreSQL
 * nearly share, and a dialect rewrites the phrases that its database lacks:
 *
 * <ul>
 *   <li>{@code {name}} is a table or an index, which gets the prefix.
 *   <li>{@code ?2} is the second argument, however often it appears, and {@code (?*)} a list of values.
 *       {@code VALUES (?1, ?*)} is a row for each of them.
 *   <li>Several statements can have semicolons between them, and then number their parameters. The last gives the result.
 *   <li>{@code ON CONFLICT DO NOTHING} with no key counts only the rows that it inserts. It is for columns of numbers.
 *   <li>{@code CROSS JOIN … ON} reads its left table first.
 *   <li>{@code folded} is a code with {@code A-Z} in lower case. An insert names it last.
 * </ul>
 */
public final class Dialect {

    /** Replaces every match of a regular expression, as {@link String#replaceAll} does. */
    public record Rewrite(String phrase, String replacement) {}

    /** A statement as JDBC takes it, and for each of its parameters the index of the argument. */
    record Translated(String text, List<Integer> arguments) {}

    private static final Pattern NAME = Pattern.compile("\\{(\\w+)}");
    private static final Pattern PARAMETER = Pattern.compile("\\?(\\d*)");

    private record Shape(String statements, int arguments, int listed) {}

    private final String prefix;
    private final List<Rewrite> rewrites;
    private final boolean takesScripts;
    private final Map<Shape, List<Translated>> translated = new ConcurrentHashMap<>();

    /** A driver that takes scripts sends several statements in one round trip. */
    public Dialect(String prefix, List<Rewrite> rewrites, boolean takesScripts) {
        this.takesScripts = takesScripts;
        this.prefix = prefix;
        this.rewrites = rewrites;
    }

    /** The listed values are passed after the other arguments. */
    List<Translated> translate(String statements, int arguments, int listed) {
        return translated.computeIfAbsent(
                new Shape(statements, arguments, listed),
                shape -> (takesScripts ? Stream.of(statements) : Stream.of(statements.split(";", -1)))
                        .filter(statement -> !statement.isBlank())
                        .map(statement -> translate(statement.strip(), shape))
                        .toList());
    }

    private Translated translate(String statement, Shape shape) {
        String text = statement;
        for (Rewrite rewrite : rewrites) {
            text = text.replaceAll(rewrite.phrase(), rewrite.replacement());
        }
        String list = IntStream.rangeClosed(1, shape.listed())
                .mapToObj(i -> "?" + (shape.arguments() + i))
                .collect(Collectors.joining(text.contains("VALUES (?1, ?*)") ? "), (?1, " : ", "));
        List<Integer> order = new ArrayList<>();
        AtomicInteger unnumbered = new AtomicInteger();
        String plain = PARAMETER
                .matcher(NAME.matcher(text).replaceAll(prefix + "$1").replace("?*", list))
                .replaceAll(parameter -> {
                    order.add(
                            parameter.group(1).isEmpty()
                                    ? unnumbered.getAndIncrement()
                                    : Integer.parseInt(parameter.group(1)) - 1);
                    return "?";
                });
        return new Translated(plain, order);
    }
}
