package dev.shortener.internal.transfer;

import dev.shortener.domain.Domain;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Secret;
import dev.shortener.internal.StoreWatch;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.link.ForwardingLinks;
import dev.shortener.internal.manage.LinkEditor;
import dev.shortener.internal.record.Records;
import dev.shortener.store.MetaRepository;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportOptions;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.util.function.Consumer;

/** Begins imports of rows, each with the parts that one run needs. */
public final class RowImports {
    private final MetaRepository meta;
    private final StoreWatch watch;
    private final LinkLoaders loaders;
    private final RowConverter converter;
    private final DomainRegistry domains;
    private final Records records;
    private final ForwardingLinks links;
    private final LinkEditor editor;
    private final Secret secret;
    private final CoreSettings settings;

    public RowImports(
            MetaRepository meta,
            StoreWatch watch,
            LinkLoaders loaders,
            RowConverter converter,
            DomainRegistry domains,
            Records records,
            ForwardingLinks links,
            LinkEditor editor,
            Secret secret,
            CoreSettings settings) {
        this.meta = meta;
        this.watch = watch;
        this.loaders = loaders;
        this.converter = converter;
        this.domains = domains;
        this.records = records;
        this.links = links;
        this.editor = editor;
        this.secret = secret;
        this.settings = settings;
    }

    /**
     * Begins one.
     *
     * @param rights the admin's, in whose name links are edited
     * @param register adds a domain in that name
     */
    public Intake<ImportRow> begin(
            ImportOptions options, ImportListener listener, Rights rights, Consumer<Domain> register) {
        if (options.addsDomains()) {
            records.require("domains");
        }
        ReportBuilder report = new ReportBuilder(options.isDryRun(), listener);
        StoreWatch.Identity identity = watch.check();
        RowMergeRule rule =
                new RowMergeRule(new ImportLog(meta, settings.tombstones().lifetime()), settings.clock());
        RowUpdates updates = new RowUpdates(
                options.updates(),
                (code, changes) -> editor.apply(code, changes, null, rights),
                secret,
                report,
                settings.clock());
        ClaimedCodes claimed = new ClaimedCodes(secret, report);
        LinkLoader loader =
                loaders.forRows(rule, updates, report, claimed, () -> watch.requireSame(identity, "import"));
        return new RowIntake(
                converter,
                new RowDomains(domains, options.addsDomains() ? register : null, report),
                updates,
                new OnwardRows(links, claimed, loader, report),
                loader,
                report);
    }
}
