package dev.shortener.internal.visit;

import dev.shortener.internal.Secret;
import dev.shortener.internal.journal.LinkVisits;
import dev.shortener.internal.journal.VisitKind;
import dev.shortener.stats.Combination;
import dev.shortener.visit.Visitor;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Visits to one link, to which more can be added. Not thread-safe. */
final class OpenTally {

    private final Route route;
    private final Map<VisitKind, Long> kinds = new LinkedHashMap<>(2);
    private final Set<Long> addresses = new HashSet<>(2);
    private long visitors;
    private @Nullable String lastAddress;

    OpenTally(Route route) {
        this.route = route;
    }

    void add(PendingVisit visit, Secret secret) {
        Visitor visitor = visit.visitor();
        if (visitor.kind() == Visitor.Kind.BOT) {
            count(visit, Combination.BOT);
        } else if (visitor.kind() == Visitor.Kind.PERSON) {
            visitors++;
            count(
                    visit,
                    new Combination(
                            visitor.browser(),
                            visitor.system(),
                            visitor.device(),
                            visitor.referrer(),
                            visitor.country(),
                            visit.variant(),
                            "",
                            false));
            String address = visitor.address().orElse(null);
            if (address != null && !address.equals(lastAddress)) {
                addresses.add(secret.signToLong("address", address));
                lastAddress = address;
            }
        }
    }

    int weight() {
        return close().weight();
    }

    long visitors() {
        return visitors;
    }

    /** Shares this tally's collections, so nothing may be added while it is in use. */
    LinkVisits close() {
        return new LinkVisits(route.code(), route.created(), route.limited(), route.campaigns(), kinds, addresses);
    }

    private void count(PendingVisit visit, Combination who) {
        kinds.merge(new VisitKind(visit.moment().day(), visit.moment().hour(), who), 1L, Long::sum);
    }
}
