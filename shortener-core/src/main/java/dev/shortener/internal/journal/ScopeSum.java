package dev.shortener.internal.journal;

import dev.shortener.internal.DomainTags;
import dev.shortener.internal.detail.ByteReader;
import dev.shortener.internal.detail.Detail;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.VisitJournal.Addition;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What some of the journal's entries add to one scope. Not thread-safe. */
final class ScopeSum {

    /** @param created of the link, so that two links that had one code are summed apart; null for other scopes */
    record Owner(Scope scope, @Nullable Instant created) {

        /** As {@code equals}, but quicker, since it is asked for every item. */
        boolean is(Scope other, @Nullable Instant otherCreated) {
            return scope.kind() == other.kind()
                    && scope.name().equals(other.name())
                    && (created == null || created.equals(otherCreated));
        }
    }

    private final Owner owner;
    private final Map<VisitKind, Long> kinds = new LinkedHashMap<>();
    private final Set<Long> addresses = new HashSet<>();
    private long visitors;

    ScopeSum(Owner owner) {
        this.owner = owner;
    }

    Owner owner() {
        return owner;
    }

    /** Adds the entry whose head and rest have just been read. */
    void add(LinkVisits.Head head, LinkVisits.Rest rest, ByteReader in) {
        Scope.Kind scope = owner.scope().kind();
        boolean isLink = scope == Scope.Kind.LINK;
        String domain = isLink ? "" : head.domain();
        rest.readVisits(
                in,
                head,
                (kind, count) -> {
                    kinds.merge(
                            new VisitKind(kind.day(), kind.hour(), kind.who().onDomain(domain)), count, Long::sum);
                    visitors += kind.who().bot() || (isLink && rest.raised()) ? 0 : count;
                },
                address -> {
                    if (scope != Scope.Kind.TAG) {
                        addresses.add(address);
                    }
                });
    }

    /** About how many microseconds a store takes to add it. */
    int cost() {
        return 25 + 4 * kinds.size() + addresses.size() / 2;
    }

    /** The visitors that the store has not counted yet. It counts those of a link with a visit limit as they come. */
    long visitors() {
        return visitors;
    }

    Map<Row, Long> rows() {
        Map<Row, Long> rows = new LinkedHashMap<>();
        kinds.forEach((kind, count) -> kind.addTo(rows, count, owner.scope().kind()));
        return rows;
    }

    /** A domain's own tags have none, since the detail of the service and of real tags names the domain. */
    Detail detail() {
        Detail detail = new Detail();
        if (owner.scope().kind() != Scope.Kind.TAG
                || !DomainTags.isOne(owner.scope().name())) {
            kinds.forEach((kind, count) -> detail.add(kind.day(), kind.who(), count));
        }
        return detail;
    }

    /** @param growth gets the size of the detail added to it */
    Addition toAddition(boolean withDetail, Map<LocalDate, Long> growth) {
        Detail detail = withDetail ? detail() : new Detail();
        return new Addition(
                owner.scope(), owner.created(), visitors, rows(), addresses, detail.toBytes(growth), detail.firstDay());
    }
}
