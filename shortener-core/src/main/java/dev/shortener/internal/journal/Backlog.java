package dev.shortener.internal.journal;

import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Text;
import dev.shortener.internal.detail.Detail;
import dev.shortener.internal.detail.DetailReader;
import dev.shortener.stats.TagCount;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.DetailRepository.Stretch;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The visits that a reader has to add to what the store tells it. There are none, unless the store refuses the writes
 * of a fold. Unique visitors cannot be added, and wait for the fold.
 */
public final class Backlog {

    public static final Backlog NONE = new Backlog(List.of(), code -> null);

    /**
     * A part of a journal, of which the first {@code done} items are in the statistics.
     *
     * @param scopes those that the other items add to, each with the visitors that it gains
     */
    record Unfolded(SortedJournal journal, int done, Map<Scope, Long> scopes) {
        static Unfolded of(SortedJournal journal, int done) {
            Map<Scope, Long> scopes = new HashMap<>();
            for (int next = done; next < journal.size(); ) {
                SortedJournal.Slice slice = journal.next(next, Limits.STORE_CALL);
                slice.sums().forEach(sum -> scopes.merge(sum.owner().scope(), sum.visitors(), Long::sum));
                next = slice.done();
            }
            return new Unfolded(journal, done, scopes);
        }
    }

    private final List<Unfolded> parts;
    private final Function<Code, @Nullable Instant> creationOf;

    /** @param creationOf when the link that has a code now was created; null if there is none */
    Backlog(List<Unfolded> parts, Function<Code, @Nullable Instant> creationOf) {
        this.parts = parts;
        this.creationOf = creationOf;
    }

    /** It does not call the store. */
    public CountedLink addTo(CountedLink stored) {
        long more = parts.isEmpty()
                ? 0
                : visitorsIn(sumsOf(
                        Scope.link(stored.link().code()), () -> stored.link().created()));
        return more == 0 ? stored : new CountedLink(stored.link(), stored.visitors() + more);
    }

    public Counts addTo(Scope scope, Counts stored, Set<Dimension> dimensions) {
        List<ScopeSum> sums = sumsOf(scope);
        if (sums.isEmpty()) {
            return stored;
        }
        Map<Row, Long> rows = new HashMap<>(stored.rows());
        long visitors = stored.visitors();
        for (ScopeSum sum : sums) {
            visitors += sum.visitors();
            sum.rows().forEach((row, count) -> {
                if (dimensions.contains(row.dimension())) {
                    rows.merge(row, count, Long::sum);
                }
            });
        }
        return new Counts(visitors, stored.uniqueVisitors(), rows);
    }

    /** Adds to a page of {@link StatsRepository#tags} its tags' visitors, and the tags that the store has yet to list. */
    public List<TagCount> addTo(List<TagCount> stored, @Nullable String after, int limit) {
        NavigableMap<String, Long> tags = new TreeMap<>(Text.BYTE_ORDER);
        stored.forEach(tag -> tags.put(tag.tag(), tag.visitors()));
        gainsOf(Scope.Kind.TAG).forEach(gain -> tags.merge(gain.getKey().name(), gain.getValue(), Long::sum));
        return (after == null ? tags : tags.tailMap(after, false))
                .entrySet().stream()
                        .limit(limit)
                        .map(tag -> new TagCount(tag.getKey(), tag.getValue()))
                        .toList();
    }

    /** The links that it has visits to, those with most first. The store's ranking may lack them, or have them too low. */
    public List<Code> busiestLinks(int limit) {
        return gainsOf(Scope.Kind.LINK)
                .sorted(Map.Entry.<Scope, Long>comparingByValue().reversed())
                .map(gain -> Code.ofKey(gain.getKey().name()))
                .distinct()
                .limit(limit)
                .toList();
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    public void readDetail(Stretch stretch, Detail.RowTaker taker) {
        sumsOf(stretch.scope()).forEach(sum -> sum.detail().forEach(DetailReader.within(stretch, taker)));
    }

    private Stream<Map.Entry<Scope, Long>> gainsOf(Scope.Kind kind) {
        return parts.stream()
                .flatMap(part -> part.scopes().entrySet().stream())
                .filter(gain -> gain.getKey().kind() == kind);
    }

    private List<ScopeSum> sumsOf(Scope scope) {
        return sumsOf(scope, () -> creationOf.apply(Code.ofKey(scope.name())));
    }

    private static long visitorsIn(List<ScopeSum> sums) {
        return sums.stream().mapToLong(ScopeSum::visitors).sum();
    }

    private List<ScopeSum> sumsOf(Scope scope, Supplier<@Nullable Instant> created) {
        return parts.stream()
                .flatMap(part -> part.journal().sumsOf(scope, part.done()).stream())
                .filter(sum -> scope.kind() != Scope.Kind.LINK
                        || Objects.equals(sum.owner().created(), created.get()))
                .toList();
    }
}
