package dev.shortener.internal.detail;

import static java.util.Objects.requireNonNull;

import dev.shortener.stats.Combination;
import dev.shortener.store.Dimension;
import dev.shortener.store.Scope;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Keeps a day within its number of combinations. No visit is lost, and none moves to another domain. */
final class DayLimit {

    private static final int OF_A_LINK = 1000;
    private static final int OF_ALL_PARTITIONS = 10_000;

    private DayLimit() {}

    static int of(Scope scope, int partitions) {
        return scope.kind() == Scope.Kind.LINK ? OF_A_LINK : OF_ALL_PARTITIONS / partitions;
    }

    /** The rarest combinations lose their referrer, and if that is not enough, their other names. */
    static void apply(Map<Combination, Long> day, int limit) {
        blur(day, limit, DayLimit::withoutReferrer);
        blur(day, limit, who -> Combination.OTHER.onDomain(who.domain()));
    }

    private static void blur(Map<Combination, Long> day, int limit, UnaryOperator<Combination> vaguer) {
        if (day.size() <= limit) {
            return;
        }
        List<Combination> rarestFirst = day.entrySet().stream()
                .filter(row -> !row.getKey().bot())
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        for (Iterator<Combination> rest = rarestFirst.iterator(); rest.hasNext() && day.size() > limit; ) {
            Combination who = rest.next();
            long count = requireNonNull(day.remove(who));
            day.merge(vaguer.apply(who), count, Long::sum);
        }
    }

    private static Combination withoutReferrer(Combination who) {
        return new Combination(
                who.browser(),
                who.system(),
                who.device(),
                Dimension.OTHER,
                who.country(),
                who.variant(),
                who.domain(),
                false);
    }
}
