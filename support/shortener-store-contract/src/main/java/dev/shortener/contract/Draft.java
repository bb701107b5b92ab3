package dev.shortener.contract;

import dev.shortener.code.Code;
import dev.shortener.link.Target;
import dev.shortener.store.Counts;
import dev.shortener.store.Insertion;
import dev.shortener.store.Insertion.Option;
import dev.shortener.store.Row;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Builds a link and its insertion: by default generated, endless, unvisited and in the totals. */
final class Draft {
    private final Code code;
    private final Instant created;
    private final Set<Option> options = EnumSet.of(Option.IN_TOTALS);
    private String target = "https://example.com/";
    private @Nullable String tokenHash;
    private @Nullable String creator;
    private @Nullable Instant expire;
    private boolean kept;
    private boolean custom;
    private long maxVisits;
    private Map<String, String> attributes = Map.of();
    private @Nullable Tombstone tombstone;
    private Counts counts = Counts.NONE;
    private List<String> tags = List.of();

    Draft(Code code, Instant created) {
        this.code = code;
        this.created = created;
    }

    /** Random text in the form of a version. */
    static String randomId() {
        return UUID.randomUUID().toString().substring(14);
    }

    Draft target(String value) {
        target = value;
        return this;
    }

    Draft owned() {
        tokenHash = randomId();
        creator = randomId();
        return this;
    }

    Draft expire(Instant value) {
        expire = value;
        return this;
    }

    Draft kept() {
        kept = true;
        return this;
    }

    Draft custom() {
        custom = true;
        return this;
    }

    Draft maxVisits(long value) {
        maxVisits = value;
        return this;
    }

    Draft attributes(Map<String, String> value) {
        attributes = value;
        return this;
    }

    Draft leaving(Tombstone value) {
        tombstone = value;
        return this;
    }

    Draft counts(long visitors, Map<Row, Long> rows) {
        counts = new Counts(visitors, 99, rows);
        return this;
    }

    Draft tags(String... values) {
        tags = List.of(values);
        return this;
    }

    Draft with(Option option) {
        options.add(option);
        return this;
    }

    Draft outsideTotals() {
        options.remove(Option.IN_TOTALS);
        return this;
    }

    /** The link, with a new version each time. */
    StoredLink link() {
        return new StoredLink(
                code,
                new Target(target),
                randomId(),
                tokenHash,
                creator,
                created,
                expire,
                kept,
                custom,
                maxVisits,
                attributes);
    }

    Insertion insertion() {
        return new Insertion(link(), tombstone, counts, tags, options);
    }
}
