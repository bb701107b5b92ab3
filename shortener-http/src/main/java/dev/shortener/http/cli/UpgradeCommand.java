package dev.shortener.http.cli;

import dev.shortener.http.boot.ConfiguredShortener;
import dev.shortener.store.Store;
import dev.shortener.store.StoreFormat;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Moves the store to the newest format. */
@Command(
        name = "upgrade",
        description =
                "Move the store to this release's format, which older releases cannot open. Stop those first. On Redis, instances of this release can keep running.")
final class UpgradeCommand implements Callable<Integer> {
    @Mixin
    private ConfigOption config = new ConfigOption();

    @Override
    public Integer call() {
        try (ConfiguredShortener configured = ConfiguredShortener.openExisting(config.settingsOfLastingStore())) {
            Store store = configured.store();
            StoreFormat before = store.checkFormat();
            if (before.isUpgradable()) {
                store.upgrade();
                System.err.printf(
                        "Upgraded the store from format %d to format %d.%n",
                        before.current(), store.checkFormat().current());
            } else {
                System.err.printf("The store is in format %d already, which is the newest.%n", before.current());
            }
        }
        return ExitStatus.OK;
    }
}
