package dev.shortener.internal.transfer;

import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Secret;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.link.ForwardingFilter;
import dev.shortener.store.Store;

/** Makes the {@link LinkLoader} of each import. */
public final class LinkLoaders {
    private final Store store;
    private final ForwardingFilter filter;
    private final DerivedCodes derived;
    private final Secret secret;
    private final CoreSettings settings;

    public LinkLoaders(
            Store store, ForwardingFilter filter, DerivedCodes derived, Secret secret, CoreSettings settings) {
        this.store = store;
        this.filter = filter;
        this.derived = derived;
        this.secret = secret;
        this.settings = settings;
    }

    /** The loader calls {@code requireSameStore} before and after each batch. */
    LinkLoader open(ImportRule rule, ReportBuilder report, Runnable requireSameStore) {
        DryRunCodes dryRunCodes = report.isDryRun() ? new DryRunCodes(secret, report) : null;
        ImportPlacer placer = new ImportPlacer(store.urls(), filter, derived, settings, rule, report, dryRunCodes);
        return new LinkLoader(store, placer, rule, report, requireSameStore);
    }
}
