package dev.shortener.internal.visit;

import dev.shortener.code.Code;
import dev.shortener.internal.Secret;
import dev.shortener.internal.stats.CounterRows;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Tally;
import dev.shortener.visit.Visitor;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tally that visits are still being added to. Not thread-safe. */
final class OpenTally {
    private final Code code;
    private final List<String> tags;
    private final Map<Row, Long> rows = new HashMap<>();
    private final Set<Long> addresses = new HashSet<>();
    private long visitors;
    private @Nullable String lastAddress;

    OpenTally(Code code, List<String> tags) {
        this.code = code;
        this.tags = tags;
    }

    void add(PendingVisit visit, Secret secret) {
        Visitor visitor = visit.visitor();
        if (visitor.kind() == Visitor.Kind.BOT) {
            count(CounterRows.BOTS);
        } else if (visitor.kind() == Visitor.Kind.PERSON) {
            visitors++;
            count(new Row(Dimension.BROWSER, visitor.browser()));
            count(new Row(Dimension.SYSTEM, visitor.system()));
            count(new Row(Dimension.DEVICE, visitor.device()));
            count(new Row(Dimension.REFERRER, visitor.referrer()));
            count(new Row(Dimension.COUNTRY, visitor.country()));
            count(visit.moment().day());
            count(visit.moment().hour());
            if (visit.variant() != null) {
                count(visit.variant());
            }
            String address = visitor.address().orElse(null);
            if (address != null && !address.equals(lastAddress)) {
                addresses.add(secret.signToLong("address", address));
                lastAddress = address;
            }
        }
    }

    /** The work that it asks of a store: each row goes to the link, and again to every tag. */
    int weight() {
        return 1 + rows.size() * (1 + tags.size()) + addresses.size();
    }

    long visitors() {
        return visitors;
    }

    /** The finished tally, which shares this one's collections, so nothing may be added afterwards. */
    Tally close(@Nullable String version) {
        return new Tally(code, version, visitors, rows, addresses, tags);
    }

    private void count(Row row) {
        rows.merge(row, 1L, Long::sum);
    }
}
