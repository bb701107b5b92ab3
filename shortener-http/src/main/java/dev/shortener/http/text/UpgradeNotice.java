package dev.shortener.http.text;

import dev.shortener.store.StoreFormat;
import java.util.Optional;
import java.util.function.Supplier;

/** Tells an operator, at the start and on the dashboard, that the store is in an older format. */
public final class UpgradeNotice {
    private final Supplier<StoreFormat> format;

    public UpgradeNotice(Supplier<StoreFormat> format) {
        this.format = format;
    }

    /** Empty if the store is in the newest format. Blocks. */
    public Optional<String> text() {
        return Optional.of(format.get())
                .filter(StoreFormat::isUpgradable)
                .map(
                        old -> "The store is in format " + old.current()
                                + ", which cannot remember revocations, takedowns or"
                                + " sign-outs. Once no older release uses the store, take a backup and run the command 'upgrade'; an embedded store needs only a restart.");
    }
}
