package dev.shortener.internal.detail;

import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.Limits;
import dev.shortener.store.DetailRepository.Found;
import dev.shortener.store.DetailRepository.Rewrite;
import dev.shortener.store.DetailRepository.Stretch;
import dev.shortener.store.Scope;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Writes detail that comes from a backup, and not from visits, into one partition. */
public final class DetailFiller {

    private static final int MAX_ATTEMPTS = 50;

    /** Stands for the day of bots, which the totals do not count by day. */
    private static final LocalDate ANY_DAY = LocalDate.MIN;

    /** Detail for one scope, the visitors that the scope has on each day, and its bots of all time. */
    public record Offer(Scope scope, Detail detail, Map<LocalDate, Long> visitors, long bots) {}

    private final DetailKeeper keeper;

    public DetailFiller(DetailKeeper keeper) {
        this.keeper = keeper;
    }

    /**
     * Raises each combination to the count that is offered, so that a repeat adds nothing, but never gives a day more
     * detail than it has visitors, nor the offer's days more bots than the scope has.
     *
     * @param offers each with at least one day
     * @param added is told what each scope gained
     */
    public void fill(List<Offer> offers, BiConsumer<Scope, Detail> added) {
        Deque<Offer> waiting = new ArrayDeque<>(offers);
        Set<Scope> grown = new LinkedHashSet<>();
        for (int failures = 0; !waiting.isEmpty(); ) {
            List<Offer> asked = waiting.stream().limit(Limits.STORE_CALL).toList();
            List<Found> answers =
                    keeper.read(asked.stream().map(DetailFiller::stretchOf).toList());
            List<Detail> gains = new ArrayList<>();
            List<Rewrite> rewrites = new ArrayList<>();
            for (Found found : answers) {
                Offer offer = waiting.remove();
                Detail gain = missingFrom(found, offer);
                gains.add(gain);
                rewrites.add(keeper.adding(offer.scope(), found, gain));
            }
            List<Boolean> written = keeper.rewrite(rewrites);
            for (int i = 0; i < answers.size(); i++) {
                Offer offer = asked.get(i);
                if (written.get(i)) {
                    added.accept(offer.scope(), gains.get(i));
                    if (keeper.isLong(offer.scope(), rewrites.get(i).log().length)) {
                        grown.add(offer.scope());
                    }
                    LocalDate covered = DetailReader.coveredBy(answers.get(i), stretchOf(offer))
                            .to();
                    offer.detail().days().headMap(covered, true).clear();
                }
                if (!offer.detail().days().isEmpty()) {
                    waiting.add(offer);
                }
            }
            failures = written.contains(true) ? 0 : requireFew(failures + 1);
        }
        keeper.tidy(List.copyOf(grown), false);
    }

    /** Adds to what the scope has. A rewrite whose reply was lost is known by its stamp, and is not made again. */
    public void add(Scope scope, Detail more) {
        for (int failures = 0; ; failures = requireFew(failures + 1)) {
            Rewrite rewrite = keeper.adding(scope, logOf(scope), more);
            if (keeper.rewrite(List.of(rewrite)).get(0)
                    || startsWith(logOf(scope).log(), rewrite.log())) {
                keeper.tidy(List.of(scope), true);
                return;
            }
        }
    }

    private Found logOf(Scope scope) {
        return keeper.read(List.of(DetailKeeper.noDaysOf(scope))).get(0);
    }

    private static boolean startsWith(byte[] log, byte[] start) {
        return log.length >= start.length && Arrays.equals(log, 0, start.length, start, 0, start.length);
    }

    private static Detail missingFrom(Found found, Offer offer) {
        Stretch covered = DetailReader.coveredBy(found, stretchOf(offer));
        Detail stored = new Detail();
        Map<LocalDate, Long> room = new HashMap<>(offer.visitors());
        room.put(ANY_DAY, offer.bots());
        DetailReader.pass(found, covered, (day, who, count) -> {
            stored.add(day, who, count);
            room.merge(who.bot() ? ANY_DAY : day, -count, Long::sum);
        });
        Detail missing = new Detail();
        offer.detail().forEach(DetailReader.within(covered, (day, who, count) -> {
            long lacking = count - stored.on(day).getOrDefault(who, 0L);
            LocalDate counted = who.bot() ? ANY_DAY : day;
            long taken = Math.min(lacking, room.getOrDefault(counted, 0L));
            if (taken > 0) {
                missing.add(day, who, taken);
                room.merge(counted, -taken, Long::sum);
            }
        }));
        return missing;
    }

    private static Stretch stretchOf(Offer offer) {
        return new Stretch(
                offer.scope(),
                offer.detail().days().firstKey(),
                offer.detail().days().lastKey());
    }

    private static int requireFew(int failures) {
        if (failures == MAX_ATTEMPTS) {
            throw new StoreUnavailableException("The statistics keep changing. Import the file again.");
        }
        return failures;
    }
}
