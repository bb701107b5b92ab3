package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import dev.shortener.code.Code;
import dev.shortener.stats.TagCount;
import dev.shortener.store.*;
import java.time.Instant;
import java.util.*;
import java.util.stream.Stream;

/**
 * A store as someone would have written it for release 1.0.0. It stands for other people's code, so never adapt it to
 * a later release. To stay short it scans where a real store has an index, and reclaims nothing.
 */
public final class FirstReleaseStore
        implements Store, UrlRepository, StatsRepository, IdGenerator, KeyRepository, MetaRepository {
    private static final Comparator<String> BY_BYTES = comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned);

    private record Receipt(long sequence, List<Verdict> verdicts) {}

    private static final class Sums {
        long visitors;
        boolean restored;
        final Map<Row, Long> rows = new HashMap<>();
        final Set<Long> addresses = new HashSet<>();
    }

    private final Map<Code, StoredLink> links = new HashMap<>();
    private final Map<Code, Tombstone> tombstones = new HashMap<>();
    private final Map<Scope, Sums> sums = new HashMap<>();
    private final Map<String, Receipt> receipts = new HashMap<>();
    private final Map<String, StoredKey> keys = new HashMap<>();
    private final Map<String, String> meta = new HashMap<>();
    private long created;
    private long nextId;

    @Override public UrlRepository urls() { return this; }
    @Override public StatsRepository stats() { return this; }
    @Override public IdGenerator ids() { return this; }
    @Override public KeyRepository keys() { return this; }
    @Override public MetaRepository meta() { return this; }
    @Override public void checkHealth() {}
    @Override public void close() {}

    @Override public synchronized long lease(int count) { nextId += count; return nextId - count; }
    @Override public synchronized void advanceTo(long next) { nextId = Math.max(nextId, next); }

    @Override public synchronized void insert(StoredKey key) { keys.putIfAbsent(key.id(), key); }
    @Override public synchronized Optional<StoredKey> find(String id) { return Optional.ofNullable(keys.get(id)); }
    @Override public synchronized List<StoredKey> all() { return List.copyOf(keys.values()); }
    @Override public synchronized void delete(String id) { keys.remove(id); }

    @Override public synchronized Optional<String> get(String name) { return Optional.ofNullable(meta.get(name)); }
    @Override public synchronized void put(String name, String value) { meta.put(name, value); }

    @Override
    public synchronized String putIfAbsent(String name, String value) {
        return meta.computeIfAbsent(name, absent -> value);
    }

    @Override
    public synchronized List<Inserted> insert(List<Insertion> insertions, Instant now) {
        return insertions.stream().map(insertion -> insertOne(insertion, now)).toList();
    }

    private Inserted insertOne(Insertion insertion, Instant now) {
        StoredLink link = insertion.link();
        Lookup found = lookUp(link.code(), now);
        if (found.link() != null) {
            return found.link().link().version().equals(link.version()) ? Inserted.STORED : Inserted.TAKEN;
        }
        if (link.custom() && !found.twins().isEmpty() && !insertion.options().contains(Insertion.Option.BESIDE_TWINS)) {
            return Inserted.TAKEN;
        }
        if (!found.tombstones().isEmpty() && !insertion.options().contains(Insertion.Option.OVER_TOMBSTONES)) {
            return Inserted.BURIED;
        }
        write(link.code(), link, insertion.tombstone());
        Counts counts = insertion.counts();
        sums.remove(Scope.link(link.code()));
        add(Scope.link(link.code()), counts.visitors(), counts.rows(), Set.of(), false);
        insertion.tags().forEach(tag -> sumsOf(Scope.tag(tag)));
        if (insertion.options().contains(Insertion.Option.IN_TOTALS)) {
            created++;
            Map<Row, Long> rows = new HashMap<>(counts.rows());
            rows.keySet().removeIf(row -> row.dimension() == Dimension.CARRIED);
            addToTotals(insertion.tags(), counts.visitors(), rows, Set.of());
        }
        return Inserted.STORED;
    }

    @Override
    public synchronized List<Lookup> find(List<Code> codes, Instant now) {
        return codes.stream().map(code -> lookUp(code, now)).toList();
    }

    private Lookup lookUp(Code code, Instant now) {
        if (link(code, now) != null) {
            return Lookup.of(counted(links.get(code)));
        }
        Stream<Code> custom = present(now).filter(StoredLink::custom).map(StoredLink::code);
        return new Lookup(
                null,
                custom.filter(each -> each.folded().equals(code.folded())).toList(),
                buried(now).filter(each -> each.code().folded().equals(code.folded())).toList());
    }

    @Override
    public synchronized Written replace(StoredLink link, String expectedVersion, Tombstone tombstone, Instant now) {
        StoredLink old = link(link.code(), now);
        if (old == null) {
            return Written.GONE;
        }
        if (!old.version().equals(expectedVersion)) {
            return old.version().equals(link.version()) ? Written.DONE : Written.CHANGED;
        }
        return write(link.code(), link, tombstone);
    }

    @Override
    public synchronized Written delete(Code code, String expectedVersion, Tombstone tombstone, Instant now) {
        StoredLink old = link(code, now);
        if (old == null) {
            String request = tombstone == null ? null : tombstone.requestId();
            Optional<String> deletedBy = lookUp(code, now).tombstoneOf(code).map(Tombstone::requestId);
            return deletedBy.isPresent() && deletedBy.get().equals(request) ? Written.DONE : Written.GONE;
        }
        return old.version().equals(expectedVersion) ? write(code, null, tombstone) : Written.CHANGED;
    }

    @Override
    public synchronized Page<CountedLink, Position> page(Position after, int limit, Instant now) {
        List<CountedLink> page = present(now)
                .filter(link -> after == null || Position.of(link).compareTo(after) < 0)
                .sorted(comparing(Position::of).reversed())
                .limit(limit)
                .map(this::counted)
                .toList();
        return new Page<>(page, page.size() < limit ? null : Position.of(page.get(limit - 1).link()));
    }

    @Override
    public synchronized void bury(List<Tombstone> offered, Instant now) {
        for (Tombstone tombstone : offered) {
            Lookup found = lookUp(tombstone.code(), now);
            if (found.link() == null && found.tombstoneOf(tombstone.code()).isEmpty()) {
                write(tombstone.code(), null, tombstone);
            }
        }
    }

    @Override
    public synchronized Page<Tombstone, String> tombstones(String cursor, int limit, Instant now) {
        return new Page<>(buried(now).toList(), null);
    }

    @Override public boolean sweep(int limit, Instant now) { return false; }

    @Override
    public synchronized List<Verdict> count(VisitBatch batch, Instant now) {
        Receipt last = receipts.get(batch.writer());
        if (last == null || last.sequence() < batch.sequence()) {
            last = new Receipt(batch.sequence(), batch.tallies().stream().map(each -> countOne(each, now)).toList());
            receipts.put(batch.writer(), last);
        } else if (last.sequence() > batch.sequence()) {
            throw new IllegalStateException("A later batch was counted already.");
        }
        return last.verdicts();
    }

    private Verdict countOne(Tally tally, Instant now) {
        StoredLink link = link(tally.code(), now);
        if (tally.version() != null) {
            if (link == null || !link.version().equals(tally.version())) {
                return link == null ? Verdict.GONE : Verdict.CHANGED;
            }
            if (link.maxVisits() > 0 && counted(link).visitors() + Math.max(1, tally.visitors()) > link.maxVisits()) {
                return Verdict.USED_UP;
            }
        }
        if (link != null) {
            add(Scope.link(tally.code()), tally.visitors(), tally.rows(), tally.addresses(), true);
        }
        addToTotals(tally.tags(), tally.visitors(), tally.rows(), tally.addresses());
        return Verdict.COUNTED;
    }

    @Override
    public synchronized List<Counts> read(List<Scope> scopes, Set<Dimension> dimensions, Instant now) {
        List<Counts> result = new ArrayList<>();
        for (Scope scope : scopes) {
            boolean gone = scope.kind() == Scope.Kind.LINK && link(new Code(scope.name()), now) == null;
            Sums found = gone ? new Sums() : sums.getOrDefault(scope, new Sums());
            Map<Row, Long> rows = new HashMap<>(found.rows);
            rows.keySet().removeIf(row -> !dimensions.contains(row.dimension()));
            result.add(new Counts(found.visitors, found.addresses.size(), rows));
        }
        return result;
    }

    @Override
    public synchronized LinkTotals totals(Instant now) {
        return new LinkTotals(created, present(now).filter(link -> !link.isExpiredAt(now)).count());
    }

    @Override
    public synchronized List<CountedLink> mostViewed(int limit, Instant now) {
        return present(now)
                .filter(link -> !link.isExpiredAt(now))
                .map(this::counted)
                .filter(each -> each.visitors() > 0)
                .sorted(comparing(CountedLink::visitors)
                        .thenComparing(each -> each.link().code().value(), BY_BYTES)
                        .reversed())
                .limit(limit)
                .toList();
    }

    @Override
    public synchronized List<TagCount> tags(String after, int limit) {
        return sums.keySet().stream()
                .filter(scope -> scope.kind() == Scope.Kind.TAG)
                .filter(tag -> after == null || BY_BYTES.compare(tag.name(), after) > 0)
                .sorted(comparing(Scope::name, BY_BYTES))
                .limit(limit)
                .map(tag -> new TagCount(tag.name(), sumsOf(tag).visitors))
                .toList();
    }

    @Override
    public synchronized void restore(Scope scope, Counts counts, long createdLinks, Instant now) {
        if (!sumsOf(scope).restored) {
            sumsOf(scope).restored = true;
            add(scope, counts.visitors(), counts.rows(), Set.of(), false);
            created += createdLinks;
        }
    }

    private void addToTotals(List<String> tags, long visitors, Map<Row, Long> rows, Set<Long> addresses) {
        add(Scope.SERVICE, visitors, rows, addresses, true);
        tags.forEach(tag -> add(Scope.tag(tag), visitors, rows, Set.of(), true));
    }

    private void add(Scope scope, long visitors, Map<Row, Long> rows, Set<Long> addresses, boolean capped) {
        Sums to = sumsOf(scope);
        to.visitors += visitors;
        to.addresses.addAll(addresses);
        rows.forEach((row, count) -> {
            Row other = new Row(row.dimension(), Dimension.OTHER);
            long names = to.rows.keySet().stream()
                    .filter(each -> each.dimension() == row.dimension() && !each.equals(other))
                    .count();
            boolean full = capped && row.dimension().capped() && names >= scope.nameLimit();
            to.rows.merge(full && !to.rows.containsKey(row) ? other : row, count, Long::sum);
        });
    }

    /** Sets what is under a code. Null removes the link or the tombstone. */
    private Written write(Code code, StoredLink link, Tombstone tombstone) {
        links.compute(code, (same, old) -> link);
        tombstones.compute(code, (same, old) -> tombstone);
        return Written.DONE;
    }

    private StoredLink link(Code code, Instant now) {
        StoredLink link = links.get(code);
        return link == null || link.isRemovedAt(now) ? null : link;
    }

    private Stream<StoredLink> present(Instant now) {
        return links.values().stream().filter(link -> !link.isRemovedAt(now));
    }

    private Stream<Tombstone> buried(Instant now) {
        return tombstones.values().stream().filter(each -> each.until().isAfter(now) && link(each.code(), now) == null);
    }

    private CountedLink counted(StoredLink link) {
        return new CountedLink(link, sumsOf(Scope.link(link.code())).visitors);
    }

    private Sums sumsOf(Scope scope) {
        return sums.computeIfAbsent(scope, absent -> new Sums());
    }
}
