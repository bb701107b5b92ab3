package dev.shortener;

import dev.shortener.access.Caller;
import dev.shortener.event.WebhookSender;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Secret;
import dev.shortener.internal.StoreWatch;
import dev.shortener.internal.Sweeper;
import dev.shortener.internal.access.AccessSettings;
import dev.shortener.internal.access.Authenticator;
import dev.shortener.internal.access.CreatorNames;
import dev.shortener.internal.access.KeyMaker;
import dev.shortener.internal.access.KeyRing;
import dev.shortener.internal.access.PersonRegistry;
import dev.shortener.internal.access.Revocations;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.access.SessionIssuer;
import dev.shortener.internal.access.SignOuts;
import dev.shortener.internal.access.Takedowns;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.code.FreshCodes;
import dev.shortener.internal.create.CodePlacer;
import dev.shortener.internal.create.CodeRights;
import dev.shortener.internal.create.IdempotencyMarks;
import dev.shortener.internal.create.LinkCreator;
import dev.shortener.internal.create.NewLinks;
import dev.shortener.internal.detail.DetailPolicy;
import dev.shortener.internal.detail.DetailReader;
import dev.shortener.internal.domain.DomainEditor;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.event.AuditReader;
import dev.shortener.internal.event.Events;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.ForwardingFilter;
import dev.shortener.internal.link.ForwardingLinks;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.link.RuleNames;
import dev.shortener.internal.manage.KeyTokens;
import dev.shortener.internal.manage.LinkEditor;
import dev.shortener.internal.manage.LinkEvents;
import dev.shortener.internal.manage.LinkReader;
import dev.shortener.internal.moderation.AbuseReports;
import dev.shortener.internal.moderation.BlockedHosts;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.search.LinkSearch;
import dev.shortener.internal.search.TagSuggestions;
import dev.shortener.internal.stats.RankingReader;
import dev.shortener.internal.stats.ReportReader;
import dev.shortener.internal.stats.ScopeCounts;
import dev.shortener.internal.stats.StatsReader;
import dev.shortener.internal.stats.TagReader;
import dev.shortener.internal.stats.VisitCalendar;
import dev.shortener.internal.transfer.BackupExport;
import dev.shortener.internal.transfer.CodelessRows;
import dev.shortener.internal.transfer.DetailRestorer;
import dev.shortener.internal.transfer.LinkExport;
import dev.shortener.internal.transfer.LinkLoaders;
import dev.shortener.internal.transfer.Restores;
import dev.shortener.internal.transfer.RowConverter;
import dev.shortener.internal.transfer.RowImports;
import dev.shortener.internal.visit.VisitCounter;
import dev.shortener.internal.visit.Visits;
import dev.shortener.internal.webhook.Deliveries;
import dev.shortener.internal.webhook.WebhookEditor;
import dev.shortener.internal.webhook.WebhookRegistry;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.Store;
import java.time.Clock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the parts of one shortener, and hands each the parts that it uses. */
final class Wiring {
    private Wiring() {}

    static Shortener start(Store store, CoreSettings settings, AccessSettings access, @Nullable WebhookSender sender) {
        Clock clock = settings.clock();
        Secret secret = new Secret(store.meta());
        Workers workers = new Workers(settings.listener());
        Records records = new Records(store, clock, workers);

        DomainRegistry domains = new DomainRegistry(records, settings.addresses(), workers);
        Events events = new Events(store, workers, settings);
        DerivedCodes derived = new DerivedCodes(secret, settings.codes().alphabet());
        FreshCodes fresh = new FreshCodes(settings.codes(), store.ids(), secret, clock, workers);
        StoreWatch watch = new StoreWatch(store.meta(), secret, settings, fresh::discardLease);

        ForwardingFilter filter = new ForwardingFilter(records, workers);
        BatchedLinks links = new BatchedLinks(store, settings.codes().alphabet(), filter, clock, workers);
        ForwardingLinks forwarding = new ForwardingLinks(links, filter);
        LinkViews views = new LinkViews(settings.addresses(), settings.targets(), clock);
        DetailPolicy detailPolicy = new DetailPolicy(settings);
        Journals journals = new Journals(store, detailPolicy, events, workers, settings);
        FieldRules rules = new FieldRules(
                settings.targets(), new RuleNames(store.stats(), journals, clock, workers), records, workers);

        VisitCalendar calendar = new VisitCalendar(settings.zone());
        VisitCounter counter = new VisitCounter(store, journals, records, secret, calendar, settings);
        Visits visits = new Visits(forwarding, domains, counter, workers, settings);

        ScopeCounts counts = new ScopeCounts(store.stats(), clock);
        DetailReader details = new DetailReader(store, detailPolicy, clock);
        StatsReader stats = new StatsReader(store.stats(), journals, counts, clock);
        ReportReader reports = new ReportReader(journals, counts, details, calendar, clock);
        Statistics.Readers readers = new Statistics.Readers(
                stats,
                reports,
                new RankingReader(store, journals, reports, views, clock),
                new TagReader(store.stats(), journals, counts, secret));

        Revocations revocations = new Revocations(records);
        Takedowns takedowns = new Takedowns(records);
        SignOuts signOuts = new SignOuts(records);
        KeyRing keys = new KeyRing(store.keys(), records, revocations, workers, settings);

        PersonRegistry people = new PersonRegistry(records, access, clock, workers);
        CreatorNames names = new CreatorNames(keys, people, revocations);
        Authenticator authenticator = new Authenticator(keys, people, links, access.adminKey(), clock);
        KeyMaker keyMaker = new KeyMaker(store.keys(), keys, authenticator, records, domains, secret, settings);
        Credentials credentials = new Credentials(
                authenticator, new SessionIssuer(authenticator, signOuts, secret, clock), people, events);

        CodePlacer placer = new CodePlacer(
                links,
                fresh,
                derived,
                takedowns,
                new NewLinks(views, events, settings.listener()),
                journals,
                workers,
                settings);
        IdempotencyMarks marks = new IdempotencyMarks(links, records, derived, clock);
        LinkCreator creator = new LinkCreator(
                rules,
                new CodeRights(domains, forwarding),
                placer,
                marks,
                secret,
                clock,
                settings.codes().strategy());
        LinkReader reader = new LinkReader(links, views, stats, clock);
        LinkSearch search = new LinkSearch(store, journals, views, domains, secret, settings);
        TagSuggestions tags = new TagSuggestions(counts, journals, search);
        LinkEditor editor = new LinkEditor(
                store.urls(),
                links,
                forwarding,
                filter,
                rules,
                reader,
                takedowns,
                visits,
                new LinkEvents(events, views, names),
                settings);
        KeyTokens tokens = new KeyTokens(store, editor, revocations, clock);

        DomainEditor domainEditor = new DomainEditor(domains, records, store, settings.targets(), clock);
        CodelessRows codeless = new CodelessRows(derived);
        RowConverter converter = new RowConverter(rules, codeless, settings);
        LinkLoaders loaders = new LinkLoaders(store, filter, codeless, secret, settings);
        RowImports rows = new RowImports(
                store.meta(), watch, loaders, converter, domains, records, forwarding, editor, secret, settings);
        Restores restores = new Restores(
                store,
                watch,
                settings,
                loaders,
                () -> new DetailRestorer(store, journals, details, clock),
                records,
                domains,
                new Restores.Access(keys, tokens, revocations, takedowns, signOuts));
        Supplier<BackupExport> backups =
                () -> new BackupExport(store, journals, counts, details, records, watch, settings);
        LinkExport linkExport = new LinkExport(store.urls(), journals, watch, views, clock);

        BlockedHosts blockedHosts = new BlockedHosts(records, events, settings, visits::forgetAll);
        AbuseReports abuse = new AbuseReports(store, records, forwarding, views, names, events, settings);
        AuditReader audit = new AuditReader(store, records, events, secret);
        Deliveries deliveries = new Deliveries(sender, settings);
        WebhookRegistry webhooks = new WebhookRegistry(store, records, events, deliveries, clock);
        WebhookEditor webhookEditor = new WebhookEditor(store, records, webhooks, deliveries, events, secret, clock);

        Function<Caller, Rights> rights = caller -> new Rights(caller, settings, links, people);
        Function<Caller, Domains> domainsOf =
                caller -> new Domains(domains, domainEditor, events, rights.apply(caller));
        Shortener.PerCaller perCaller = new Shortener.PerCaller(
                caller -> new Links(creator, reader, search, tags, editor, domains, names, rights.apply(caller)),
                caller -> new Statistics(readers, search, domains, names, events, rights.apply(caller)),
                caller -> new Keys(keys, keyMaker, tokens, events, rights.apply(caller)),
                domainsOf,
                caller -> new Transfer(
                        backups,
                        linkExport,
                        restores,
                        rows,
                        domainsOf.apply(caller),
                        names,
                        events,
                        settings.zone(),
                        rights.apply(caller)),
                caller -> new People(people, tokens, events, rights.apply(caller)),
                caller -> new Moderation(abuse, blockedHosts, rights.apply(caller)),
                caller -> new AuditLog(audit, domains, rights.apply(caller)),
                caller -> new Webhooks(webhookEditor, rights.apply(caller)));

        Sweeper sweeper = new Sweeper(
                () -> {
                    store.checkFormat();
                    watch.check();
                    domains.refresh();
                    blockedHosts.refresh();
                    webhooks.refresh();
                    events.retry();
                    fresh.reaffirmLeases();
                    signOuts.writeWaiting();
                    boolean moreLinks = store.urls().sweep(Limits.STORE_CALL, clock.instant());
                    boolean moreToIndex = store.search()
                            .map(index -> index.buildIndex(Limits.PAGE, clock.instant()))
                            .orElse(false);
                    return journals.sweep() || moreLinks || moreToIndex;
                },
                settings.listener());

        Runnable shutdown = () -> {
            sweeper.close();
            webhooks.close();
            // The look-ups end before the visit writers, because those still under way hand visits to the writers.
            workers.close();
            counter.close();
            journals.close();
            events.retry();
        };
        try {
            domains.open();
            blockedHosts.refresh();
            webhooks.refresh();
        } catch (RuntimeException e) {
            shutdown.run();
            throw e;
        }
        sweeper.start();
        return new Shortener(store, visits, journals, domains, settings.reserved(), credentials, perCaller, shutdown);
    }
}
