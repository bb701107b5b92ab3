package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNull;

import dev.shortener.event.Event;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.DomainTags;
import dev.shortener.internal.Limits;
import dev.shortener.internal.StoreWatch;
import dev.shortener.internal.detail.DetailReader;
import dev.shortener.internal.event.AuditWalk;
import dev.shortener.internal.event.EventFormat;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.journal.StatsReading;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.stats.ScopeCounts;
import dev.shortener.internal.transfer.PagedIterator.Part;
import dev.shortener.internal.visit.FormMarks;
import dev.shortener.stats.TagCount;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.StoredKey;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.Tombstone;
import dev.shortener.transfer.BackupEntry;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a whole store, for one backup. Totals are read after the links, so that on a live store they include every
 * visit that the links show.
 */
public final class BackupExport {
    private static final Set<Dimension> EVERY_DIMENSION = EnumSet.allOf(Dimension.class);

    /** A page is small, since a link or a tag can have thousands of rows. */
    private static final int PAGE = 100;

    private final Store store;
    private final Journals journals;
    private final ScopeCounts counts;
    private final DetailReader details;
    private final Records records;
    private final StoreWatch watch;

    private final Clock clock;
    private final ZoneId zone;
    private StoreWatch.@Nullable Identity identity;
    private StatsReading reading;
    private Iterator<Event> audit = Collections.emptyIterator();
    private long entries;

    public BackupExport(
            Store store,
            Journals journals,
            ScopeCounts counts,
            DetailReader details,
            Records records,
            StoreWatch watch,
            CoreSettings settings) {
        this.journals = journals;
        this.reading = journals.reading();
        this.counts = counts;
        this.details = details;
        this.store = store;
        this.records = records;
        this.watch = watch;
        this.clock = settings.clock();
        this.zone = settings.zone();
    }

    /**
     * The entries of a backup.
     *
     * @param onBegun is run once it is settled where the audit log ends, so that a backup does not tell of itself
     */
    public Iterator<BackupEntry> entries(Runnable onBegun) {
        return new PagedIterator<>(() -> {
            Part<BackupEntry> header = header();
            onBegun.run();
            return header;
        });
    }

    public boolean fitsFirstFormat() {
        if (!records.areKeptNow()) {
            return true;
        }
        return store.stats().totals(clock.instant()).active() <= FirstFormat.MAX_EXAMINED
                && FirstFormat.holdsAll(entries(() -> {}));
    }

    private Part<BackupEntry> header() {
        store.checkFormat();
        identity = watch.check();
        audit = AuditWalk.oldestFirst(store);
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        BackupEntry header = new BackupEntry.Header(
                RestoreMode.newBackupId(store),
                now,
                zone,
                identity.secret(),
                store.ids().lease(0));
        return part(List.of(header), () -> recordsAfter(RecordKind.backedUp(), null));
    }

    /** Goes on in the first of these kinds, and then through the others. */
    private Part<BackupEntry> recordsAfter(List<RecordKind> kinds, @Nullable String after) {
        if (kinds.isEmpty()) {
            return keys();
        }
        Page<StoredRecord, String> page =
                kinds.get(0) == RecordKind.AUDIT_EVENT ? nextOfAudit() : records.page(kinds.get(0), after);
        String next = page.next();
        return part(
                page.items().stream().map(BackupEntry.RecordEntry::new).toList(),
                () -> recordsAfter(next == null ? kinds.subList(1, kinds.size()) : kinds, next));
    }

    /** The walk keeps its own place, so the page says only whether more follow. */
    private Page<StoredRecord, String> nextOfAudit() {
        List<StoredRecord> some = new ArrayList<>();
        while (some.size() < PAGE && audit.hasNext()) {
            some.add(EventFormat.toRecord(audit.next()));
        }
        return new Page<>(some, audit.hasNext() ? "more" : null);
    }

    private Part<BackupEntry> keys() {
        return part(
                store.keys().all().stream()
                        .sorted(Comparator.comparing(StoredKey::id))
                        .map(BackupEntry.KeyEntry::new)
                        .toList(),
                () -> linksAfter(null));
    }

    private Part<BackupEntry> linksAfter(@Nullable Position after) {
        Page<CountedLink, Position> page = store.urls().page(after, PAGE, clock.instant());
        List<StoredLink> links = page.items().stream().map(CountedLink::link).toList();
        List<Counts> read =
                read(links.stream().map(link -> Scope.link(link.code())).toList());
        List<BackupEntry> found = new ArrayList<>();
        Map<Scope, Instant> visited = new LinkedHashMap<>();
        for (int i = 0; i < links.size(); i++) {
            // If the link has fewer visitors than when the page was read, it has just been deleted. It is left out, or
            // a restore would bring it back with its visit limit unspent.
            if (read.get(i).visitors() >= page.items().get(i).visitors()) {
                found.add(new BackupEntry.LinkEntry(links.get(i), read.get(i)));
                if (!read.get(i).rows().isEmpty()) {
                    visited.put(Scope.link(links.get(i).code()), links.get(i).created());
                }
            }
        }
        Position next = page.next();
        return part(
                found,
                () -> detail(
                        new DetailExport(details, visited.keySet(), visited),
                        () -> next == null ? tombstonesAfter(null) : linksAfter(next)));
    }

    private Part<BackupEntry> detail(DetailExport detail, Supplier<Part<BackupEntry>> rest) {
        return detail.hasMore() ? part(detail.next(reading), () -> detail(detail, rest)) : rest.get();
    }

    private Part<BackupEntry> tombstonesAfter(@Nullable String cursor) {
        Page<Tombstone, String> page = store.urls().tombstones(cursor, Limits.STORE_CALL, clock.instant());
        String next = page.next();
        return part(
                page.items().stream()
                        .filter(tombstone -> !FormMarks.isMark(tombstone))
                        .map(BackupEntry.TombstoneEntry::new)
                        .toList(),
                () -> next == null ? serviceTotals() : tombstonesAfter(next));
    }

    private Part<BackupEntry> serviceTotals() {
        reading = journals.reading();
        long links = store.stats().totals(clock.instant()).created();
        List<Scope> service = List.of(Scope.SERVICE);
        return part(
                List.of(new BackupEntry.ServiceTotals(links, read(service).get(0))),
                () -> detail(new DetailExport(details, service, Map.of()), () -> tagsAfter(null)));
    }

    private Part<BackupEntry> tagsAfter(@Nullable String after) {
        List<String> tags = reading.read(backlog -> counts.tags(after, PAGE, backlog)).stream()
                .map(TagCount::tag)
                .toList();
        if (tags.isEmpty()) {
            requireSameStore();
            return new Part<>(List.of(new BackupEntry.End(entries)), null);
        }
        List<Scope> scopes = tags.stream().map(Scope::tag).toList();
        List<Counts> read = read(scopes);
        return part(
                IntStream.range(0, tags.size())
                        .mapToObj(i -> totalsOf(tags.get(i), read.get(i)))
                        .flatMap(Optional::stream)
                        .toList(),
                () -> detail(new DetailExport(details, scopes, Map.of()), () -> tagsAfter(tags.get(tags.size() - 1))));
    }

    private static Optional<BackupEntry> totalsOf(String name, Counts read) {
        if (!DomainTags.isOne(name)) {
            return Optional.of(new BackupEntry.TagTotals(name, read));
        }
        String tag = DomainTags.tagOf(name);
        return read.equals(Counts.NONE)
                ? Optional.empty()
                : Optional.of(
                        new BackupEntry.DomainTotals(DomainTags.domainOf(name), tag.isEmpty() ? null : tag, read));
    }

    private void requireSameStore() {
        watch.requireSame(requireNonNull(identity), "export");
    }

    private List<Counts> read(List<Scope> scopes) {
        return reading.read(backlog -> counts.read(scopes, EVERY_DIMENSION, backlog)).stream()
                .map(CarriedCounts::pack)
                .toList();
    }

    private Part<BackupEntry> part(List<? extends BackupEntry> items, Supplier<Part<BackupEntry>> rest) {
        entries += items.size();
        return new Part<>(items, rest);
    }
}
