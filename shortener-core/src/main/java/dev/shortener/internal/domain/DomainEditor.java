package dev.shortener.internal.domain;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.domain.Domain;
import dev.shortener.internal.Text;
import dev.shortener.internal.code.ReservedCodes;
import dev.shortener.internal.index.IndexWalk;
import dev.shortener.internal.index.LinkTerms;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.target.DomainName;
import dev.shortener.internal.target.OwnAddress;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Adds, changes and removes domains. */
public final class DomainEditor {
    /** The most domains that can be registered. */
    public static final int MAX_DOMAINS = 1000;

    /** Every instance reads all domains each second, so their URLs are shorter than a link's may be. */
    public static final int MAX_URL_BYTES = 2048;

    private static final int MAX_ATTEMPTS = 200;

    /** How far the clock of an instance that makes a link may be behind this one's. */
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

    private final DomainRegistry registry;
    private final Records records;
    private final Store store;
    private final TargetPolicy targets;
    private final Clock clock;

    public DomainEditor(DomainRegistry registry, Records records, Store store, TargetPolicy targets, Clock clock) {
        this.registry = registry;
        this.records = records;
        this.store = store;
        this.targets = targets;
        this.clock = clock;
    }

    public synchronized Domain add(Domain asked) {
        records.require("domains");
        if (registry.isDefault(asked.name())) {
            throw invalid("baseUrl: " + asked.name()
                    + " is the host of the base URL or of an alias, so it is the default domain.");
        }
        if (ReservedCodes.hidesRoute(asked.basePath())) {
            throw invalid("baseUrl: The path begins with a name that is reserved for the service's own routes.");
        }
        StoredRecord record = DomainRecords.toRecord(checked(asked));
        requireRoom(registry.refresh().size());
        if (!records.insertIfNew(record)) {
            throw new ShortenerException(
                    Problem.DOMAIN_IN_USE, "The domain " + asked.name() + " is registered already.");
        }
        registry.refresh();
        return DomainRecords.toDomain(record);
    }

    /** Refuses one more domain beside this many. */
    public static void requireRoom(int registered) {
        if (registered >= MAX_DOMAINS) {
            throw invalid("There are 1,000 domains already, which is the most. Remove one first.");
        }
    }

    public Domain edit(String name, UnaryOperator<Domain> change) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            StoredRecord stored = stored(name);
            Domain before = DomainRecords.toDomain(stored);
            Domain after = checked(change.apply(before));
            if (!after.name().equals(before.name()) || !after.basePath().equals(before.basePath())) {
                throw invalid(
                        "baseUrl: Only the scheme can change, since short URLs with this host and path may be in use.");
            }
            if (records.replace(DomainRecords.toRecord(after), stored.version())) {
                registry.refresh();
                return after;
            }
        }
        throw contended();
    }

    /** Links can be made while the store is being searched, so the newest are read again once no more can be. */
    public void remove(String name) {
        StoredRecord stored = stored(name);
        Instant started = clock.instant();
        requireNoLinks(stored.name(), Instant.MIN);
        if (!records.delete(stored)) {
            throw contended();
        }
        try {
            requireNoLinks(stored.name(), started.minus(CLOCK_SKEW));
        } catch (RuntimeException e) {
            records.insertEvenIfFull(stored);
            throw e;
        } finally {
            registry.refresh();
        }
    }

    private StoredRecord stored(String spelling) {
        String name = DomainName.require(spelling);
        if (registry.isDefault(name)) {
            throw invalid(name + " is the default domain, which only the settings can change.");
        }
        return records.find(RecordKind.DOMAIN, name).orElseThrow(() -> DomainRegistry.unknown(name));
    }

    private void requireNoLinks(String domain, Instant createdSince) {
        IndexWalk.linksWith(LinkTerms.domain(domain), store, clock)
                .takeWhile(link -> !link.created().isBefore(createdSince))
                .map(StoredLink::code)
                .filter(code -> domain.equals(code.domain()))
                .findFirst()
                .ifPresent(code -> {
                    throw new ShortenerException(
                            Problem.DOMAIN_IN_USE,
                            "This domain still has links, such as " + code + ". Delete them first.");
                });
    }

    private Domain checked(Domain domain) {
        if (domain.baseUrl().length() > MAX_URL_BYTES) {
            throw invalid("baseUrl: A domain's URLs have at most 2,048 bytes.");
        }
        OwnAddress own = OwnAddress.parse(domain.baseUrl());
        return domain.withRootUrl(accepted("redirects.root", domain.rootUrl().orElse(""), own))
                .withNotFoundUrl(
                        accepted("redirects.notFound", domain.notFoundUrl().orElse(""), own));
    }

    private @Nullable String accepted(String field, String url, OwnAddress own) {
        if (url.isBlank()) {
            return null;
        }
        if (!Text.fitsBytes(url, MAX_URL_BYTES)) {
            throw invalid(field + ": A domain's URLs have at most 2,048 bytes.");
        }
        try {
            return targets.accept(url, own).value();
        } catch (ShortenerException e) {
            throw new ShortenerException(e.problem(), field + ": " + e.getMessage());
        }
    }

    private static ShortenerException invalid(String detail) {
        return new ShortenerException(Problem.INVALID_REQUEST, detail);
    }

    private static StoreUnavailableException contended() {
        return new StoreUnavailableException("This domain is being changed by someone else. Try again.");
    }
}
