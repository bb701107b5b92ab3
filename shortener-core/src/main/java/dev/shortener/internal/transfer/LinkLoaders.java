package dev.shortener.internal.transfer;

import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Secret;
import dev.shortener.internal.link.ForwardingFilter;
import dev.shortener.store.Store;

/** Makes the {@link LinkLoader} of each import. */
public final class LinkLoaders {
    private final Store store;
    private final ForwardingFilter filter;
    private final CodelessRows codeless;
    private final Secret secret;
    private final CoreSettings settings;

    public LinkLoaders(
            Store store, ForwardingFilter filter, CodelessRows codeless, Secret secret, CoreSettings settings) {
        this.store = store;
        this.filter = filter;
        this.codeless = codeless;
        this.secret = secret;
        this.settings = settings;
    }

    /** The loader of a restore, which places each batch before it goes on. It calls {@code requireSameStore} around each. */
    LinkLoader forBackup(ImportRule rule, ReportBuilder report, Runnable requireSameStore) {
        ClaimedCodes claimed = new ClaimedCodes(secret, report);
        return new LinkLoader(
                placer(rule, PresentLinks.untouched(report), report, claimed, requireSameStore), report, false);
    }

    /** The loader of rows, which stores them on other threads. */
    LinkLoader forRows(
            RowMergeRule rule,
            RowUpdates present,
            ReportBuilder report,
            ClaimedCodes claimed,
            Runnable requireSameStore) {
        return new LinkLoader(placer(rule, present, report, claimed, requireSameStore), report, true);
    }

    private BatchPlacer placer(
            ImportRule rule,
            PresentLinks present,
            ReportBuilder report,
            ClaimedCodes claimed,
            Runnable requireSameStore) {
        ImportPlacer placer = new ImportPlacer(store, filter, codeless, settings, rule, present, report, claimed);
        return new BatchPlacer(store, placer, rule, requireSameStore);
    }
}
