package dev.shortener.it.release;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Command;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a command's {@code --help} says that the command takes. */
record Help(String text) {
    private static final Pattern OPTION_ROW = Pattern.compile("(?m)^ {2,6}(-[^\\s,]+(?:, -[^\\s,]+)*)");
    private static final Pattern ARGUMENT_ROW = Pattern.compile("(?m)^ {6}(\\[?)[A-Z]");
    private static final Pattern COMMAND_ROW = Pattern.compile("(?m)^ {2}([a-z][\\w-]*)");

    static Help of(Command run) {
        assertThat(run.exitCode()).as("%s", run).isZero();
        return new Help(run.out());
    }

    List<String> commands() {
        return rows(COMMAND_ROW);
    }

    /** Every spelling of every option, with {@code =} after it where the option takes a value. */
    List<String> options() {
        return rows(OPTION_ROW).stream()
                .flatMap(row -> Stream.of(row.replaceFirst("\\[?=.*", "").split(", "))
                        .map(name -> row.contains("=") ? name + "=" : name))
                .toList();
    }

    /** The options that the usage line shows outside brackets. */
    List<String> requiredOptions() {
        String usage = text.lines()
                .takeWhile(line -> line.startsWith("Usage:") || line.startsWith(" "))
                .collect(joining(" "))
                .replaceAll("\\[[^]]*]", "");
        return options().stream().filter(name -> usage.contains(" " + name)).toList();
    }

    long arguments() {
        return rows(ARGUMENT_ROW).size();
    }

    long requiredArguments() {
        return rows(ARGUMENT_ROW).stream().filter(String::isEmpty).count();
    }

    private List<String> rows(Pattern row) {
        return row.matcher(text).results().map(match -> match.group(1)).toList();
    }
}
