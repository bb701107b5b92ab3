package dev.shortener.internal;

import dev.shortener.access.Caller;
import dev.shortener.internal.access.Authenticator;
import dev.shortener.internal.access.KeyRing;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.code.FreshCodes;
import dev.shortener.internal.code.ReservedCodes;
import dev.shortener.internal.create.CodePlacer;
import dev.shortener.internal.create.IdempotencyMarks;
import dev.shortener.internal.create.LinkCreator;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.link.TombstonePolicy;
import dev.shortener.internal.manage.LinkEditor;
import dev.shortener.internal.manage.LinkSearch;
import dev.shortener.internal.stats.StatsReader;
import dev.shortener.internal.stats.VisitCalendar;
import dev.shortener.internal.visit.Visits;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.Store;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** The parts of one shortener, wired together. */
public final class Engine {
    public final Store store;
    public final CoreSettings settings;
    public final Secret secret;
    public final StoreWatch watch;
    public final ReservedCodes reserved;
    public final DerivedCodes derived;
    public final TombstonePolicy tombstones;
    public final BatchedLinks links;
    public final LinkViews views;
    public final FieldRules rules;
    public final LinkCreator creator;
    public final LinkEditor editor;
    public final LinkSearch search;
    public final Visits visits;
    public final StatsReader stats;
    public final KeyRing keys;
    public final Authenticator authenticator;

    private final Workers workers;
    private final FreshCodes fresh;
    private final Sweeper sweeper;

    public Engine(Store store, CoreSettings settings, @Nullable String adminKey) {
        Clock clock = settings.clock();
        this.store = store;
        this.settings = settings;
        this.secret = new Secret(store.meta());
        this.workers = new Workers(settings.listener());
        this.reserved = new ReservedCodes(settings.baseUrl().path());
        this.derived = new DerivedCodes(secret, settings.codes().alphabet());
        this.fresh = new FreshCodes(settings.codes(), store.ids(), secret, clock, workers);
        this.watch = new StoreWatch(store.meta(), secret, settings, fresh::discardLease);
        this.tombstones = new TombstonePolicy(settings.tombstoneLifetime());
        this.links = new BatchedLinks(store, settings.codes().alphabet(), clock, workers);
        this.views = new LinkViews(settings.baseUrl(), settings.targets(), clock);

        VisitCalendar calendar = new VisitCalendar(settings.zone());
        this.visits = new Visits(store, links, secret, calendar, workers, settings);
        this.stats = new StatsReader(store.stats(), calendar, secret, clock);

        this.rules = new FieldRules(settings.targets(), workers);
        CodePlacer placer = new CodePlacer(links, fresh, derived, reserved, tombstones, views, workers);
        IdempotencyMarks marks = new IdempotencyMarks(links, store.urls(), derived, clock, workers);
        this.creator = new LinkCreator(
                rules, placer, marks, secret, clock, settings.codes().strategy());
        this.editor = new LinkEditor(store.urls(), links, rules, tombstones, visits, clock);
        this.search = new LinkSearch(store.urls(), views, secret, clock);

        this.keys = new KeyRing(store.keys(), clock, workers);
        this.authenticator = new Authenticator(keys, links, secret, clock, adminKey);
        this.sweeper = new Sweeper(this::sweep, settings.listener());
        sweeper.start();
    }

    public Rights rightsOf(Caller caller) {
        return new Rights(caller, settings.anonymous(), links);
    }

    /** Look-ups end first, since those still under way feed the visit writers. */
    public void close() {
        sweeper.close();
        workers.close();
        visits.close();
    }

    private boolean sweep() {
        watch.check();
        fresh.reaffirmLeases();
        return store.urls().sweep(Limits.STORE_CALL, settings.clock().instant());
    }
}
