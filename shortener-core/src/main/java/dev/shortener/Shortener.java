package dev.shortener;

import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.internal.code.ReservedCodes;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.visit.Visits;
import dev.shortener.internal.work.Futures;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.LinkInfo;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.Store;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A URL shortener on a {@link Store}. Any number of them, in any number of processes, can share one.
 *
 * <p>Every method here and on the objects that it hands out is safe from any thread. A refused request throws {@link
 * ShortenerException}, and a store that cannot be reached {@link StoreUnavailableException}. Methods block unless they
 * are named {@code Async}. Those are safe on an event loop and fail their future instead of throwing; it may complete on
 * one of the shortener's own threads, where what follows must not block.
 *
 * <p>Methods that take no {@link Caller} act as {@link Caller#ADMIN}.
 */
public final class Shortener implements AutoCloseable {
    /** Makes each part of the API for one caller. */
    record PerCaller(
            Function<Caller, Links> links,
            Function<Caller, Statistics> statistics,
            Function<Caller, Keys> keys,
            Function<Caller, Domains> domains,
            Function<Caller, Transfer> transfer,
            Function<Caller, People> people,
            Function<Caller, Moderation> moderation,
            Function<Caller, AuditLog> audit,
            Function<Caller, Webhooks> webhooks) {}

    private final Store store;
    private final Visits visits;
    private final Journals journals;

    private final DomainRegistry registry;
    private final ReservedCodes reserved;
    private final Credentials credentials;
    private final PerCaller perCaller;
    private final Runnable shutdown;
    private final AtomicBoolean closed = new AtomicBoolean();

    Shortener(
            Store store,
            Visits visits,
            Journals journals,
            DomainRegistry registry,
            ReservedCodes reserved,
            Credentials credentials,
            PerCaller perCaller,
            Runnable shutdown) {
        this.store = store;
        this.visits = visits;
        this.journals = journals;

        this.registry = registry;
        this.reserved = reserved;
        this.credentials = credentials;
        this.perCaller = perCaller;
        this.shutdown = shutdown;
    }

    public static ShortenerBuilder builder() {
        return new ShortenerBuilder();
    }

    /** Makes a link with no options. */
    public CreatedLink shorten(String url) {
        return links().create(LinkRequest.of(url));
    }

    /** Follows a link. It returns a redirect only once the visit is counted, or held during an outage. */
    public Resolution visit(Code code, Visitor visitor) {
        return Futures.await(visitAsync(code, visitor));
    }

    public Resolution visit(Visit visit) {
        return Futures.await(visitAsync(visit));
    }

    public CompletableFuture<Resolution> visitAsync(Code code, Visitor visitor) {
        return visitAsync(Visit.of(code.value(), visitor).onDomain(code.domain()));
    }

    public CompletableFuture<Resolution> visitAsync(Visit visit) {
        return visits.visit(visit);
    }

    /**
     * Whether a visit gets {@link Resolution.Reason#UNKNOWN} only because its link has not started. Counts nothing, and
     * needs no right.
     */
    public CompletableFuture<Boolean> isEarlyAsync(Visit visit) {
        return visits.isEarly(visit);
    }

    /**
     * The link that a visit asks to see and not to follow, with a {@code +} after its code. Empty for any other visit, and
     * where a link has that very code. Counts nothing, and needs no right: {@link Links#info} says what may be shown.
     */
    public CompletableFuture<Optional<Code>> previewedAsync(Visit visit) {
        return visits.previewed(visit);
    }

    /** The domain that a request with this {@code Host} is on: the default one, unless the host is registered. Never blocks. */
    public Domain domainAt(@Nullable String host) {
        return registry.at(host);
    }

    /** A link's target and main numbers; empty if there is no such link or it has expired. */
    public Optional<LinkInfo> info(Code code) {
        return links().info(code);
    }

    /**
     * Deletes the token's link.
     *
     * @throws ShortenerException with {@link Problem#UNKNOWN_TOKEN} or {@link Problem#ALREADY_EXPIRED}
     */
    public void delete(DeleteToken token) {
        links(new Caller.TokenHolder(token)).deleteWith(token);
    }

    public Links links() {
        return links(Caller.ADMIN);
    }

    /** Making, reading and changing links, with this caller's rights. */
    public Links links(Caller caller) {
        return perCaller.links().apply(caller);
    }

    public Statistics statistics() {
        return statistics(Caller.ADMIN);
    }

    /** Totals, rankings, breakdowns and views, with this caller's rights. */
    public Statistics statistics(Caller caller) {
        return perCaller.statistics().apply(caller);
    }

    public Keys keys() {
        return keys(Caller.ADMIN);
    }

    /** Making, rotating and revoking API keys, with this caller's rights. */
    public Keys keys(Caller caller) {
        return perCaller.keys().apply(caller);
    }

    public Domains domains() {
        return domains(Caller.ADMIN);
    }

    /** Listing, adding and removing domains, with this caller's rights. */
    public Domains domains(Caller caller) {
        return perCaller.domains().apply(caller);
    }

    public Transfer transfer() {
        return transfer(Caller.ADMIN);
    }

    /**
     * Backups and imports.
     *
     * @throws ShortenerException at once, unless the caller is an admin
     */
    public Transfer transfer(Caller caller) {
        return perCaller.transfer().apply(caller);
    }

    public People people() {
        return people(Caller.ADMIN);
    }

    /** Listing and suspending people. Like {@link #transfer(Caller)}, it refuses all but an admin at once. */
    public People people(Caller caller) {
        return perCaller.people().apply(caller);
    }

    public Moderation moderation() {
        return moderation(Caller.ADMIN);
    }

    /** Reports of abuse and blocked hosts, with this caller's rights. */
    public Moderation moderation(Caller caller) {
        return perCaller.moderation().apply(caller);
    }

    public AuditLog audit() {
        return audit(Caller.ADMIN);
    }

    /** Who did what. It refuses all but an admin at once. */
    public AuditLog audit(Caller caller) {
        return perCaller.audit().apply(caller);
    }

    public Webhooks webhooks() {
        return webhooks(Caller.ADMIN);
    }

    /** Adding, testing and removing webhooks. It refuses all but an admin at once. */
    public Webhooks webhooks(Caller caller) {
        return perCaller.webhooks().apply(caller);
    }

    /** Turning keys, tokens and sessions into callers. */
    public Credentials credentials() {
        return credentials;
    }

    /** Whether the first segment of a path such as {@code api/v1} belongs to a route, so that no code can have it. */
    public boolean isReserved(String path) {
        return Code.parse(path).filter(reserved::contains).isPresent();
    }

    /**
     * Tries a write in every partition of the store.
     *
     * @throws StoreUnavailableException if one fails
     */
    public void checkHealth() {
        store.checkHealth();
    }

    /** How many visits wait for the store, those held during an outage included. */
    public long waitingVisits() {
        return visits.waiting();
    }

    /**
     * The bytes of the visits that are counted but wait to be added to the statistics, over all instances, as of the last
     * second. A visit has about 40, and at 16 MB redirects are slowed.
     */
    public long countingBacklog() {
        return journals.openBytes();
    }

    /** Answers what is waiting, delivers held visits if it can, and ends its threads. The store stays open. A second call does nothing. */
    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            shutdown.run();
        }
    }
}
