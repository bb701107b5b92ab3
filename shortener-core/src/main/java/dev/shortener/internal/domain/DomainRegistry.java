package dev.shortener.internal.domain;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.target.DomainName;
import dev.shortener.internal.target.OwnAddress;
import dev.shortener.internal.target.OwnAddresses;
import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Futures;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.StoredRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This instance's copy of the registered domains, which visits read without waiting. It is refreshed every second. */
public final class DomainRegistry {
    private record Entry(String version, Domain domain, OwnAddress address) {}

    private final Records records;
    private final OwnAddresses addresses;
    private final Domain defaultDomain;
    private final Batcher<String, Boolean> confirmer;
    private volatile Map<String, Entry> byName = Map.of();

    public DomainRegistry(Records records, OwnAddresses addresses, Workers workers) {
        this.records = records;
        this.addresses = addresses;
        this.defaultDomain = Domain.ofDefault(addresses.of(null).toString());
        this.confirmer = workers.batcher("confirm-domains", this::confirm);
    }

    /**
     * Reads the domains for the first time.
     *
     * @throws IllegalStateException if the settings name one of them, whose links the default domain's would hide
     */
    public void open() {
        for (String name : refresh()) {
            if (addresses.isConfigured(name)) {
                throw new IllegalStateException(
                        name + " is a registered domain, so it cannot also be the host of the base"
                                + " URL or of an alias. Start with the earlier settings, and remove the domain first.");
            }
        }
    }

    /**
     * Reads the domains again, and returns the name of each. One that this instance's settings name, which an instance
     * with other settings can register, stays the default domain here.
     */
    public synchronized List<String> refresh() {
        List<String> names = new ArrayList<>();
        Map<String, Entry> read = new HashMap<>();
        for (StoredRecord record : records.all(RecordKind.DOMAIN)) {
            names.add(record.name());
            if (!addresses.isConfigured(record.name())) {
                read.put(record.name(), entryOf(record));
            }
        }
        addresses.setRegistered(read.values().stream().map(Entry::address).toList());
        byName = read;
        return names;
    }

    /** The default domain, and then the others by name. */
    public List<Domain> list() {
        return Stream.concat(
                        Stream.of(defaultDomain),
                        byName.values().stream().map(Entry::domain).sorted(Comparator.comparing(Domain::name)))
                .toList();
    }

    /** The domain that a request for this host is on, which is the default one for any host that is not registered. */
    public Domain at(@Nullable String host) {
        Map<String, Entry> known = byName;
        if (host == null || known.isEmpty() || host.equals(defaultDomain.name())) {
            return defaultDomain;
        }
        Entry entry = known.get(host);
        return entry != null
                ? entry.domain()
                : DomainName.parse(host).map(known::get).map(Entry::domain).orElse(defaultDomain);
    }

    /** The domain with this name, where an alias names the default one. The store is asked for one that is new here. */
    public Optional<Domain> find(String spelling) {
        return DomainName.parse(spelling).flatMap(name -> {
            if (addresses.isConfigured(name)) {
                return Optional.of(defaultDomain);
            }
            if (!byName.containsKey(name)) {
                Futures.await(confirmer.submit(name));
            }
            return Optional.ofNullable(byName.get(name)).map(Entry::domain);
        });
    }

    /** What a {@link Code} has for the domain with this name: null for the default one. */
    public @Nullable String require(@Nullable String spelling) {
        if (spelling == null) {
            return null;
        }
        return find(spelling)
                .orElseThrow(() -> unknown(DomainName.require(spelling)))
                .nameUnlessDefault();
    }

    /** As {@link #require}, but the default domain's name is empty, and null stays null. */
    public @Nullable String storedName(@Nullable String spelling) {
        return spelling == null ? null : requireNonNullElse(require(spelling), "");
    }

    /** The code as it is stored, which is without the default domain's name. */
    public Code resolve(Code code) {
        return code.on(require(code.domain()));
    }

    /** Whether a domain's name, in its one spelling, stands for the default domain. */
    public boolean isDefault(String name) {
        return addresses.isConfigured(name);
    }

    /** Fails unless the store has the domain now, so that no link is made on one that another instance just removed. */
    public CompletableFuture<Void> requireStored(String name) {
        return confirmer.submit(name).thenAccept(stored -> {
            if (!stored) {
                throw unknown(name);
            }
        });
    }

    public static ShortenerException unknown(String name) {
        return new ShortenerException(
                Problem.UNKNOWN_DOMAIN, "The domain " + name + " is not registered here. An admin can add it.");
    }

    /** Whether the store has each domain. Where this copy disagrees, it is refreshed first. */
    private List<Boolean> confirm(List<String> names) {
        List<Boolean> stored = records.find(RecordKind.DOMAIN, names).stream()
                .map(Optional::isPresent)
                .toList();
        if (!stored.equals(names.stream().map(byName::containsKey).toList())) {
            refresh();
        }
        return stored;
    }

    private Entry entryOf(StoredRecord record) {
        Entry known = byName.get(record.name());
        if (known != null && known.version().equals(record.version())) {
            return known;
        }
        Domain domain = DomainRecords.toDomain(record);
        return new Entry(record.version(), domain, OwnAddress.parse(domain.baseUrl()));
    }
}
