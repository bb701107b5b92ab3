package dev.shortener.internal.detail;

import static java.util.Objects.requireNonNull;

import dev.shortener.internal.Limits;
import dev.shortener.stats.Combination;
import dev.shortener.store.DetailRepository;
import dev.shortener.store.DetailRepository.Found;
import dev.shortener.store.DetailRepository.Rewrite;
import dev.shortener.store.DetailRepository.Stretch;
import dev.shortener.store.Scope;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps one partition's logs of detail short, and drops old days. A store rewrites a log with each addition, so a long
 * one is summed up, and if it is still long, moved to its days. All of it is safe on any number of instances at once.
 */
public final class DetailKeeper {

    /** The bytes that a link's log may have. Most links never outgrow it, and so need no key or row for each day. */
    private static final int LINK_ROOM = 2048;

    /** The log of the service or a tag may be longer, since moving it rewrites a day of up to 10,000 combinations. */
    private static final int SHARED_ROOM = 16 * 1024;

    private static final int SWEEP = 32;

    private final DetailRepository details;
    private final int partition;
    private final int partitions;
    private final DetailPolicy policy;
    private final Clock clock;

    public DetailKeeper(DetailRepository details, int partition, int partitions, DetailPolicy policy, Clock clock) {
        this.details = details;
        this.partition = partition;
        this.partitions = partitions;
        this.policy = policy;
        this.clock = clock;
    }

    public boolean isLong(Scope scope, int logBytes) {
        return logBytes > roomOf(scope);
    }

    /** Drops some scopes' old days, and tells whether more may be waiting. */
    public boolean sweep() {
        List<Scope> due = details.due(partition, policy.keptFrom(), SWEEP);
        tidy(due, true);
        return due.size() == SWEEP;
    }

    /**
     * Leaves each scope with a short log and no old days, unless another process changes it meanwhile.
     *
     * @param limited whether the {@link DayLimit} applies
     */
    public void tidy(List<Scope> scopes, boolean limited) {
        for (int done = 0; done < scopes.size(); ) {
            List<Stretch> noDays = scopes.stream()
                    .skip(done)
                    .limit(Limits.STORE_CALL)
                    .map(DetailKeeper::noDaysOf)
                    .toList();
            List<Rewrite> summedUp = new ArrayList<>();
            for (Found found : read(noDays)) {
                Scope scope = scopes.get(done++);
                Draft draft = new Draft(scope, found);
                Rewrite shorter = draft.toRewrite();
                if (shorter.log().length <= roomOf(scope) * 3 / 4) {
                    summedUp.add(shorter);
                } else {
                    moveToDays(scope, draft.log, limited);
                }
            }
            rewrite(summedUp);
        }
    }

    /** Reads the log alone. */
    static Stretch noDaysOf(Scope scope) {
        return new Stretch(scope, LocalDate.EPOCH.plusDays(1), LocalDate.EPOCH);
    }

    List<Found> read(List<Stretch> stretches) {
        return details.read(partition, stretches, DetailReader.CALL_BYTES, clock.instant());
    }

    List<Boolean> rewrite(List<Rewrite> rewrites) {
        return rewrites.isEmpty()
                ? List.of()
                : details.rewrite(partition, rewrites, policy.keptFrom(), clock.instant());
    }

    /** A rewrite that adds rows to the log that was found. */
    Rewrite adding(Scope scope, Found found, Detail more) {
        Draft draft = new Draft(scope, found);
        more.forEach(draft.log::add);
        return draft.toRewrite();
    }

    private void moveToDays(Scope scope, Detail firstSeen, boolean limited) {
        LocalDate last = firstSeen.days().lastKey();
        for (LocalDate next = firstSeen.firstDay(); next != null && !next.isAfter(last); ) {
            Stretch asked = new Stretch(scope, next, last);
            Found found = read(List.of(asked)).get(0);
            Draft draft = new Draft(scope, found);
            LocalDate covered = DetailReader.coveredBy(found, asked).to();
            List.copyOf(draft.log.days().subMap(next, true, covered, true).keySet())
                    .forEach(day -> draft.move(day, limited));
            next = rewrite(List.of(draft.toRewrite())).get(0) ? draft.log.days().higherKey(covered) : null;
        }
    }

    private int roomOf(Scope scope) {
        return scope.kind() == Scope.Kind.LINK ? LINK_ROOM : Math.max(LINK_ROOM, SHARED_ROOM / partitions);
    }

    /** A scope's next state, which starts as what was found, less the log's old days. */
    private final class Draft {

        private final Scope scope;
        private final Found found;
        private final Detail log = new Detail();
        private final Map<LocalDate, byte[]> days = new HashMap<>();
        private final Map<LocalDate, Long> growth = new HashMap<>();

        Draft(Scope scope, Found found) {
            this.scope = scope;
            this.found = found;
            LocalDate keptFrom = policy.keptFrom();
            Detail.read(found.log(), (day, who, count) -> {
                if (!day.isBefore(keptFrom)) {
                    log.add(day, who, count);
                    growth.merge(day, (long) -Detail.toBytes(day, Map.of(who, count)).length, Long::sum);
                }
            });
        }

        /** A day that came from a backup can be over its limit. It then grows no further. */
        void move(LocalDate day, boolean limited) {
            byte[] before = found.days().getOrDefault(day, new byte[0]);
            Map<Combination, Long> rows = Detail.of(before).on(day);
            int limit = Math.max(rows.size(), DayLimit.of(scope, partitions));
            requireNonNull(log.days().remove(day)).forEach((who, count) -> rows.merge(who, count, Long::sum));
            DayLimit.apply(rows, limited ? limit : Integer.MAX_VALUE);
            byte[] after = Detail.toBytes(day, rows);
            days.put(day, after);
            growth.merge(day, (long) after.length - before.length, Long::sum);
        }

        Rewrite toRewrite() {
            Map<LocalDate, Long> net = new HashMap<>(growth);
            byte[] rows = log.toBytes(net);
            net.values().removeIf(bytes -> bytes == 0);
            return new Rewrite(scope, found.log(), Detail.stamped(rows), log.firstDay(), days, net);
        }
    }
}
