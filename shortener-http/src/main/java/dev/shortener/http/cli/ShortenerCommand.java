package dev.shortener.http.cli;

import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.http.boot.FatalFailure;
import dev.shortener.http.boot.RunningService;
import dev.shortener.http.boot.StartupMessages;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.SettingException;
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
        subcommands = {ImportCommand.class, ExportCommand.class, KeysCommand.class, UpgradeCommand.class})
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

    /** Runs a command line, and returns its {@link ExitStatus}. */
    public static int run(String... args) {
        return new CommandLine(new ShortenerCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, command))
                .execute(args);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        ServiceSettings settings = config.settings();
        RunningService server = RunningService.start(settings);
        Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));
        StartupMessages.warnings(settings).forEach(LOG::warn);
        server.upgradeNotice().ifPresent(LOG::warn);
        String command =
                "java -jar " + System.getProperty("java.class.path") + (file == null ? "" : " --config " + file);
        System.out.println(
                String.join(System.lineSeparator(), StartupMessages.lines(settings, server.shortener(), command)));
        // Returns only on a fatal failure. On a signal, the shutdown hook stops the service.
        FatalFailure cause = server.awaitFailure();
        try {
            cause.report();
        } finally {
            // halt() skips the shutdown hook, which would need the event loops or the memory that have just failed.
            Runtime.getRuntime().halt(ExitStatus.UNAVAILABLE);
        }
        return ExitStatus.UNAVAILABLE;
    }

    /**
     * Prints one line for a failure that a user can fix, and returns the exit status. Any other exception is a bug, and
     * is rethrown to show its stack trace.
     */
    private static int report(Exception failure, CommandLine command) throws Exception {
        int status;
        if (failure instanceof ShortenerException) {
            status = ExitStatus.REFUSED;
        } else if (failure instanceof SettingException) {
            status = ExitStatus.USAGE;
        } else if (failure instanceof StoreUnavailableException || failure instanceof IOException) {
            status = ExitStatus.UNAVAILABLE;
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
