package dev.shortener.http.cli;

import static java.util.Objects.requireNonNull;

import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.SettingException;
import dev.shortener.http.settings.StoreKind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Gives a command the settings, wherever on the line {@code --config} stands. */
@Command
final class ConfigOption {
    private static final Logger LOG = LoggerFactory.getLogger(ConfigOption.class);

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /**
     * Reads the file, if one was named, and the environment.
     *
     * @throws SettingException if a setting is wrong
     */
    ServiceSettings settings() {
        var root = (ShortenerCommand) requireNonNull(command).root().userObject();
        return ServiceSettings.read(root.file, System.getenv(), LOG::warn);
    }

    /** As {@link #settings}, but refuses the memory store, whose data a command in another process cannot reach. */
    ServiceSettings settingsOfLastingStore() {
        ServiceSettings settings = settings();
        if (settings.store() == StoreKind.MEMORY) {
            throw new SettingException(
                    "The memory store ends with its process, so this command cannot reach it. Set admin-key and use the API.");
        }
        return settings;
    }
}
