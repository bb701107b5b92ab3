package dev.shortener.http.cli;

import dev.shortener.Keys;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.http.boot.ConfiguredShortener;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.text.EnumNames;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Manages API keys directly in the store, so that the first key can be made without having a key. */
@Command(name = "keys", description = "Make, list and revoke API keys, also while the store is being served.")
final class KeysCommand {
    @Mixin
    private ConfigOption config = new ConfigOption();

    @Command(name = "create", description = "Make a key and print it. It cannot be shown again.")
    void create(
            @Option(names = "--name", paramLabel = "NAME", required = true, description = "Who or what uses it.")
                    String name,
            @Option(names = "--role", paramLabel = "ROLE", required = true, description = "read, create or admin.")
                    Role role) {
        withKeys(ConfiguredShortener::open, keys -> {
            CreatedKey created = keys.create(name, role);
            System.err.printf(
                    "Made the %s key %s. Keep it now: it cannot be shown again.%n",
                    EnumNames.of(role), created.key().id());
            System.out.println(created.secret());
        });
    }

    @Command(name = "list", description = "Print each key's id, role, creation time and name, with tabs between them.")
    void list() {
        withKeys(
                ConfiguredShortener::openExisting,
                keys -> keys.list()
                        .forEach(key -> System.out.println(String.join(
                                "\t",
                                key.id(),
                                EnumNames.of(key.role()),
                                key.created().toString(),
                                key.name()))));
    }

    @Command(name = "revoke", description = "End a key. Running instances notice within 5 seconds. Its links stay.")
    void revoke(@Parameters(paramLabel = "ID", description = "The key's id, from keys list.") String id) {
        withKeys(ConfiguredShortener::openExisting, keys -> keys.revoke(id));
        System.err.println(
                "Revoked. The tokens of this key's links go on working. To end them too, run: keys end-tokens " + id);
    }

    @Command(name = "end-tokens", description = "End the tokens of the links that a key made, also after revoking it.")
    void endTokens(@Parameters(paramLabel = "ID", description = "The key's id.") String id) {
        withKeys(
                ConfiguredShortener::openExisting,
                keys -> System.err.println("Tokens ended: " + keys.endTokens(id) + ". The links go on redirecting."));
    }

    private void withKeys(Function<ServiceSettings, ConfiguredShortener> opening, Consumer<Keys> action) {
        try (ConfiguredShortener configured = opening.apply(config.settingsOfLastingStore())) {
            action.accept(configured.shortener().keys());
        }
    }
}
