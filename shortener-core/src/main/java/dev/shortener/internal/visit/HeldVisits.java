package dev.shortener.internal.visit;

import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Secret;
import dev.shortener.internal.journal.LinkVisits;
import dev.shortener.visit.Visitor;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Visits that were redirected during an outage, folded by link until the store is back. Bounded. */
final class HeldVisits {
    /** Keeps one tally well inside a batch. */
    private static final int MAX_TALLY_WEIGHT = TallyBatch.MAX_WEIGHT / 3;

    private record Key(Code code, Instant created, List<String> tags) {}

    private final int maxWeight;
    private final Secret secret;
    private final Map<Key, OpenTally> open = new LinkedHashMap<>();
    private final Queue<LinkVisits> closed = new ArrayDeque<>();
    private int weight;
    private long visitors;

    HeldVisits(int maxWeight, Secret secret) {
        this.maxWeight = maxWeight;
        this.secret = secret;
    }

    /** Holds the visit, unless there is no room. */
    synchronized boolean offer(PendingVisit visit) {
        if (visit.visitor().kind() == Visitor.Kind.PROBE) {
            return true;
        }
        if (weight >= maxWeight) {
            return false;
        }
        Key key = new Key(
                visit.route().code(), visit.route().created(), visit.route().campaigns());
        OpenTally tally = open.get(key);
        if (tally == null) {
            tally = new OpenTally(visit.route());
            open.put(key, tally);
        } else {
            weight -= tally.weight();
            visitors -= tally.visitors();
        }
        tally.add(visit, secret);
        weight += tally.weight();
        visitors += tally.visitors();
        if (tally.weight() >= MAX_TALLY_WEIGHT) {
            open.remove(key);
            close(tally);
        }
        return true;
    }

    /**
     * Takes back a tally that the store turned down because its link changed. Its visitors were redirected already, so
     * it is sent again without a version, which a store always counts.
     */
    synchronized void add(LinkVisits tally) {
        closed.add(tally);
        weight += tally.weight();
        visitors += tally.visitors();
    }

    /** Takes about one batch's worth; none if nothing is held. */
    synchronized List<LinkVisits> take() {
        open.values().forEach(this::close);
        open.clear();
        List<LinkVisits> taken = new ArrayList<>();
        int limit = weight - TallyBatch.MAX_WEIGHT;
        while (!closed.isEmpty() && taken.size() < Limits.STORE_CALL && weight > limit) {
            LinkVisits next = closed.remove();
            taken.add(next);
            weight -= next.weight();
            visitors -= next.visitors();
        }
        return taken;
    }

    synchronized long visitors() {
        return visitors;
    }

    private void close(OpenTally tally) {
        closed.add(tally.close());
    }
}
