package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Walks the released jar's {@code --help} through all its commands, and compares each page with today's. */
class CommandsIT {
    private static final Release RELEASE = Release.last();

    @Test
    void releasedCommandsTakeWhatTheyTookAndRequireNothingMore() {
        assertThat(compareFrom("")).contains("export", "keys create");
    }

    @Test
    void helpIsReadForOptionsAndArguments() {
        Help create = Help.of(Command.run(RELEASE.service(), Map.of(), "keys", "create", "--help"));
        Help export = Help.of(Command.run(RELEASE.service(), Map.of(), "export", "--help"));

        assertThat(create.options()).contains("-config=", "--config=", "-h", "--help", "--name=", "--role=");
        assertThat(create.requiredOptions()).containsExactly("--name=", "--role=");
        assertThat(export.arguments()).isOne();
        assertThat(export.requiredArguments()).isZero();
    }

    /** Compares a command and all below it, and returns their names. */
    private static List<String> compareFrom(String command) {
        String[] arguments = (command + " --help").strip().split(" ");
        CompletableFuture<Command> todays = CompletableFuture.supplyAsync(() -> Command.run(Map.of(), arguments));
        Help before = Help.of(Command.run(RELEASE.service(), Map.of(), arguments));
        Help now = Help.of(todays.join());

        String of = " of \"shortener " + command + "\"; see docs/compatibility.md";
        assertThat(before.commands()).as("commands" + of).isSubsetOf(now.commands());
        assertThat(before.options()).as("options" + of).isSubsetOf(now.options());
        assertThat(now.requiredOptions()).as("required options" + of).isSubsetOf(before.requiredOptions());
        assertThat(now.arguments()).as("arguments" + of).isGreaterThanOrEqualTo(before.arguments());
        assertThat(now.requiredArguments())
                .as("required arguments" + of)
                .isLessThanOrEqualTo(before.requiredArguments());

        List<String> compared = new ArrayList<>(List.of(command));
        before.commands().forEach(below -> compared.addAll(compareFrom((command + " " + below).strip())));
        return compared;
    }
}
