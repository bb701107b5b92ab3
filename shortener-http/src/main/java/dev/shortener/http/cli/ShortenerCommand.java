package dev.shortener.http.cli;

import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.http.boot.Breakdown;
import dev.shortener.http.boot.Greeting;
import dev.shortener.http.boot.Server;
import dev.shortener.http.settings.SettingException;
import dev.shortener.http.settings.Settings;
import dev.shortener.http.transfer.ExportCommand;
import dev.shortener.http.transfer.ImportCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command, which serves. */
@Command(
        name = "shortener",
        description = "A URL shortener. With no command, it serves until it is stopped.",
        footer =
                "%nEach setting is shortener.NAME in the file, or SHORTENER_NAME in the environment, which wins. See docs/settings.md.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = ShortenerCommand.Version.class,
        subcommands = {ImportCommand.class, ExportCommand.class, KeysCommand.class})
public final class ShortenerCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(ShortenerCommand.class);

    @Option(
            names = {"--config", "-config"},
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "Read settings from this YAML file.")
    @Nullable
    Path file;

    @Mixin
    private ConfigOption config = new ConfigOption();

    /** Runs a command line, and returns its {@link Exit} status. */
    public static int run(String... args) {
        return new CommandLine(new ShortenerCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, command))
                .execute(args);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Settings settings = config.settings();
        Server server = Server.start(settings);
        Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));
        Greeting.warnings(settings).forEach(LOG::warn);
        String command =
                "java -jar " + System.getProperty("java.class.path") + (file == null ? "" : " --config " + file);
        System.out.println(String.join(System.lineSeparator(), Greeting.lines(settings, server.shortener(), command)));
        // A signal ends the service through the hook.
        Breakdown cause = server.awaitFailure();
        try {
            cause.report();
        } finally {
            // The hook needs the threads and the memory that are gone.
            Runtime.getRuntime().halt(Exit.UNAVAILABLE);
        }
        return Exit.UNAVAILABLE;
    }

    /** One line for a failure that a user can mend. Anything else is a bug, and keeps its stack trace. */
    private static int report(Exception failure, CommandLine command) throws Exception {
        int status;
        if (failure instanceof ShortenerException) {
            status = Exit.REFUSED;
        } else if (failure instanceof SettingException) {
            status = Exit.USAGE;
        } else if (failure instanceof StoreUnavailableException || failure instanceof IOException) {
            status = Exit.UNAVAILABLE;
        } else {
            throw failure;
        }
        command.getErr().println(failure.getMessage());
        return status;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Shortener " + ShortenerCommand.class.getPackage().getImplementationVersion()
            };
        }
    }
}
