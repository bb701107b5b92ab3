package dev.shortener.internal.transfer;

import static dev.shortener.internal.transfer.EntryChecks.isDomain;
import static dev.shortener.internal.transfer.EntryChecks.isNumber;
import static dev.shortener.internal.transfer.EntryChecks.isTime;

import dev.shortener.stats.Combination;
import dev.shortener.store.Scope;
import dev.shortener.transfer.BackupEntry;
import java.util.stream.Stream;

/** The {@link EntryChecks} of a backup's detail. */
final class DetailChecks {

    private DetailChecks() {}

    static void require(BackupEntry.DetailEntry entry) {
        Scope scope = entry.scope();
        boolean ofLink = scope.kind() == Scope.Kind.LINK;
        EntryChecks.require(ofLink == (entry.created() != null) && isTime(entry.created()), "time");
        if (scope.kind() == Scope.Kind.TAG) {
            EntryChecks.requireTag(scope.name());
        }
        entry.days().forEach((day, visits) -> {
            EntryChecks.require(day.getYear() >= 1 && day.getYear() <= 9999, "days");
            visits.forEach((who, count) -> {
                EntryChecks.require(count > 0 && isNumber(count), "counts");
                EntryChecks.require(hasRowNames(who), "counts' names");
                EntryChecks.require(who.domain().isEmpty() || (!ofLink && isDomain(who.domain())), "domain");
            });
        });
    }

    private static boolean hasRowNames(Combination who) {
        return who.bot()
                ? who.equals(Combination.BOT.onDomain(who.domain()))
                : Stream.of(who.browser(), who.system(), who.device(), who.referrer(), who.country(), who.variant())
                        .allMatch(EntryChecks::isRowName);
    }
}
