package dev.shortener.internal.detail;

import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.store.DetailRepository;
import dev.shortener.store.DetailRepository.Found;
import dev.shortener.store.DetailRepository.Stretch;
import dev.shortener.store.ReportStore;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads stored detail, a bounded part at a time. A store without any reads as empty. */
public final class DetailReader {

    /** About the most bytes that one call to the store reads. */
    static final int CALL_BYTES = 256 * 1024;

    /** A {@link Part} is read in fewer bytes, since it is decoded whole, and then takes twenty times the memory. */
    private static final int PART_BYTES = 64 * 1024;

    /** All that a scope has on the days of a stretch. */
    public record Part(Stretch stretch, Detail detail) {}

    private final Store store;
    private final DetailPolicy policy;
    private final Clock clock;

    public DetailReader(Store store, DetailPolicy policy, Clock clock) {
        this.store = store;
        this.policy = policy;
        this.clock = clock;
    }

    /** Whether the store can hold detail. A "no" is checked with it, since another process may have just upgraded it. */
    public boolean isSupported() {
        if (store.reports().isEmpty()) {
            store.checkFormat();
        }
        return store.reports().isPresent();
    }

    /** The first day that has detail, or today if none has yet. Null where none is kept. */
    public @Nullable LocalDate since() {
        LocalDate keptFrom = policy.keptFrom();
        return repository()
                .map(details -> IntStream.range(0, store.partitions())
                        .boxed()
                        .flatMap(partition -> details.sizes(partition).keySet().stream())
                        .filter(day -> !day.isBefore(keptFrom))
                        .min(Comparator.naturalOrder())
                        .orElseGet(policy::today))
                .orElse(null);
    }

    /** All days that can have detail; empty if there are none. */
    public Optional<Stretch> kept(Scope scope) {
        return kept(scope, LocalDate.MIN, LocalDate.of(9999, 12, 31));
    }

    /** The days between these two that can have detail; empty if there are none. */
    public Optional<Stretch> kept(Scope scope, LocalDate from, LocalDate to) {
        LocalDate keptFrom = policy.keptFrom();
        LocalDate first = from.isBefore(keptFrom) ? keptFrom : from;
        return repository().filter(details -> !first.isAfter(to)).map(details -> new Stretch(scope, first, to));
    }

    /** Passes on the stretch's rows from every partition. A day and combination can come more than once. */
    public void read(Stretch whole, Detail.RowTaker taker) {
        for (int partition : partitionsOf(whole.scope())) {
            for (Stretch rest = whole; !rest.from().isAfter(rest.to()); ) {
                Found found = find(partition, List.of(rest), CALL_BYTES).get(0);
                Stretch covered = coveredBy(found, rest);
                pass(found, covered, taker);
                rest = after(covered, rest);
            }
        }
    }

    /** Reads a little of what is waiting, at least one whole day, and takes that off the queue. */
    public List<Part> readNext(Deque<Stretch> waiting) {
        List<Integer> partitions = partitionsOf(waiting.getFirst().scope());
        List<Stretch> asked = waiting.stream()
                .filter(each -> partitionsOf(each.scope()).equals(partitions))
                .limit(partitions.size() == 1 ? Limits.STORE_CALL : 1)
                .toList();
        List<List<Found>> answers = partitions.stream()
                .map(partition -> find(partition, asked, PART_BYTES / partitions.size()))
                .toList();
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < answers.get(0).size(); i++) {
            Stretch covered = asked.get(i);
            for (List<Found> answer : answers) {
                covered = coveredBy(answer.get(i), covered);
            }
            Detail detail = new Detail();
            for (List<Found> answer : answers) {
                pass(answer.get(i), covered, detail::add);
            }
            parts.add(new Part(covered, detail));
            waiting.remove(asked.get(i));
            if (!covered.equals(asked.get(i))) {
                waiting.addFirst(after(covered, asked.get(i)));
            }
        }
        return parts;
    }

    /** The days of the stretch for which the store's answer is complete. */
    static Stretch coveredBy(Found found, Stretch asked) {
        return found.hasMore() && found.days().lastKey().isBefore(asked.to())
                ? new Stretch(asked.scope(), asked.from(), found.days().lastKey())
                : asked;
    }

    /** The log is read anew with each part, since its rows can move to their days between two calls. */
    static void pass(Found found, Stretch covered, Detail.RowTaker taker) {
        Detail.RowTaker within = within(covered, taker);
        found.days().values().forEach(day -> Detail.read(day, within));
        Detail.read(found.log(), within);
    }

    /** Passes on only the rows of the stretch's days. */
    public static Detail.RowTaker within(Stretch stretch, Detail.RowTaker taker) {
        return (day, who, count) -> {
            if (!day.isBefore(stretch.from()) && !day.isAfter(stretch.to())) {
                taker.take(day, who, count);
            }
        };
    }

    private static Stretch after(Stretch covered, Stretch whole) {
        return new Stretch(whole.scope(), covered.to().plusDays(1), whole.to());
    }

    private List<Found> find(int partition, List<Stretch> stretches, int maxBytes) {
        return repository()
                .map(details -> details.read(partition, stretches, maxBytes, clock.instant()))
                .orElse(List.of(Found.NOTHING));
    }

    private Optional<DetailRepository> repository() {
        return store.reports().filter(reports -> policy.keepsAny()).map(ReportStore::details);
    }

    private List<Integer> partitionsOf(Scope scope) {
        return scope.kind() == Scope.Kind.LINK
                ? List.of(store.partitionOf(Code.ofKey(scope.name())))
                : IntStream.range(0, store.partitions()).boxed().toList();
    }
}
