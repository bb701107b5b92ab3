package dev.shortener.internal.transfer;

import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.StoreWatch;
import dev.shortener.internal.access.KeyRing;
import dev.shortener.internal.access.Revocations;
import dev.shortener.internal.access.SignOuts;
import dev.shortener.internal.access.Takedowns;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.manage.KeyTokens;
import dev.shortener.internal.record.Records;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.Intake;
import java.util.function.Supplier;

/** Begins restores of backups, each with the parts that one run needs. */
public final class Restores {
    /** The parts that know which keys, tokens, codes and sessions have been ended, which a restore must not undo. */
    public record Access(
            KeyRing keys, KeyTokens tokens, Revocations revocations, Takedowns takedowns, SignOuts signOuts) {}

    private final Store store;
    private final StoreWatch watch;
    private final CoreSettings settings;
    private final LinkLoaders loaders;
    private final Supplier<DetailRestorer> details;
    private final Records records;
    private final DomainRegistry domains;
    private final Access access;

    public Restores(
            Store store,
            StoreWatch watch,
            CoreSettings settings,
            LinkLoaders loaders,
            Supplier<DetailRestorer> details,
            Records records,
            DomainRegistry domains,
            Access access) {
        this.store = store;
        this.watch = watch;
        this.settings = settings;
        this.loaders = loaders;
        this.details = details;
        this.records = records;
        this.domains = domains;
        this.access = access;
    }

    public Intake<BackupEntry> begin(boolean dryRun, ImportListener listener) {
        ReportBuilder report = new ReportBuilder(dryRun, listener);
        RecordRestorer restorer = new RecordRestorer(
                new AccessRestorer(store.keys(), access, records, report),
                new DomainRestorer(domains, records, report),
                new WebhookAndHostRestorer(records, report),
                new AuditRestorer(store, report, settings.clock()));
        return new BackupIntake(
                report,
                header -> new BackupRestorer(store, watch, settings, loaders, restorer, details.get(), header, report));
    }
}
