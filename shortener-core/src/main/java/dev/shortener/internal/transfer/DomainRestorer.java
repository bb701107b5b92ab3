package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.internal.domain.DomainEditor;
import dev.shortener.internal.domain.DomainRecords;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.store.StoredRecord;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Restores a backup's domains, and keeps out the links that would have none. One serves one restore. */
final class DomainRestorer {
    private final DomainRegistry registry;
    private final Records records;
    private final ReportBuilder report;
    private @Nullable Set<String> names;
    private boolean registryIsBehind;
    private long added;
    private long differing;

    DomainRestorer(DomainRegistry registry, Records records, ReportBuilder report) {
        this.registry = registry;
        this.records = records;
        this.report = report;
    }

    /** Refuses a domain that cannot be registered here. */
    void requireRoomFor(String name) {
        if (registry.isDefault(name)) {
            throw new ShortenerException(
                    Problem.DOMAIN_IN_USE,
                    "The domain " + name + " stays out, with its links: it is the host of the base URL or of an alias"
                            + " here. Change that setting, and import the file again.");
        }
        if (!names().contains(name) && names().size() >= DomainEditor.MAX_DOMAINS) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "The domain " + name + " stays out, with its links: there are 1,000 domains already, which is the"
                            + " most. Remove one, and import the file again.");
        }
    }

    /** Refuses a link that no visit could reach. It is not moved to the default domain, whose codes are its own. */
    void requireDomainOf(Code code) {
        String name = code.domain();
        if (name != null && registry.isDefault(name)) {
            throw new ShortenerException(
                    Problem.DOMAIN_IN_USE,
                    "'" + code + "': Its domain is the host of the base URL or of an alias here. Change that setting,"
                            + " and import the file again.");
        }
        if (name != null && !names().contains(name)) {
            throw new ShortenerException(
                    Problem.UNKNOWN_DOMAIN,
                    "'" + code + "': Its domain is not registered here, and did not come with the backup. Add the"
                            + " domain, and import the file again.");
        }
    }

    void restore(StoredRecord record) {
        Domain domain = DomainRecords.toDomain(record);
        StoredRecord renewed = DomainRecords.toRecord(domain);
        boolean isNew = names().add(domain.name());
        StoredRecord kept = report.isDryRun()
                ? records.find(RecordKind.DOMAIN, domain.name()).orElse(renewed)
                : records.insertOne(renewed);
        added += isNew ? 1 : 0;
        differing += DomainRecords.toDomain(kept).equals(domain) ? 0 : 1;
        registryIsBehind = !report.isDryRun();
    }

    /** Has this instance serve the domains that were restored so far. */
    void flush() {
        if (registryIsBehind) {
            registry.refresh();
            registryIsBehind = false;
        }
    }

    void finish() {
        report.noteCount("Domains that come with the backup", added);
        report.noteCount(
                "Domains that are here already with another base URL or other redirects, which stay", differing);
    }

    /** The store's domains, and those that this run adds or as a dry run would add. */
    private Set<String> names() {
        if (names == null) {
            names = new HashSet<>(registry.refresh());
        }
        return names;
    }
}
