package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.TagNames;
import dev.shortener.internal.Text;
import dev.shortener.internal.access.KeyFormat;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.LinkHistory;
import dev.shortener.internal.link.LinkIdentity;
import dev.shortener.internal.link.LinkUrls;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.routing.RoutingLimits;
import dev.shortener.internal.target.DomainName;
import dev.shortener.internal.target.Location;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Target;
import dev.shortener.link.Variant;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.transfer.BackupEntry;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Refuses entries of a damaged or hand-edited backup that no shortener could have written, or that the core could not
 * read back.
 */
final class EntryChecks {
    private static final Pattern ID = Pattern.compile("[\\w-]{1,22}");
    private static final Pattern SECRET = Pattern.compile("[\\w-]{22,256}");
    private static final Pattern KEY_ID = Pattern.compile("[A-Za-z0-9]{1,22}");
    private static final Pattern ATTRIBUTE = Pattern.compile("[A-Za-z]{1,64}");
    private static final Pattern MINUTE = Pattern.compile("[0-9]{1,10}");
    private static final Pattern PASSWORD = Pattern.compile("[\\w-]+\\$[1-9][0-9]{0,7}\\$[\\w-]+\\$[\\w-]+");
    private static final long MAX_NUMBER = (1L << 53) - 1;

    /** Microseconds since 1970 must stay below {@link #MAX_NUMBER}. */
    private static final Instant MAX_TIME = Instant.parse("2250-01-01T00:00:00Z");

    private static final int MAX_NAME_BYTES = 100;

    private EntryChecks() {}

    static void require(BackupEntry entry) {
        if (entry instanceof BackupEntry.Header header) {
            require(isId(header.id()) && SECRET.matcher(header.secret()).matches(), "id or secret");
            require(isNumber(header.nextId()), "next id");
        } else if (entry instanceof BackupEntry.KeyEntry key) {
            require(KEY_ID.matcher(key.key().id()).matches(), "id");
            requireAttributes(key.key().attributes());
            requireReadable(() -> KeyFormat.read(key.key()), "hash, name, role or time");
        } else if (entry instanceof BackupEntry.RecordEntry record) {
            RecordChecks.requireRecord(record.record());
        } else if (entry instanceof BackupEntry.LinkEntry link) {
            requireLink(link.link());
            requireCounts(link.counts());
            requireVariants(link.counts());
        } else if (entry instanceof BackupEntry.TombstoneEntry gone) {
            Tombstone tombstone = gone.tombstone();
            require(isId(tombstone.tokenHash()) && isId(tombstone.creator()) && isId(tombstone.requestId()), "ids");
            require(isTime(tombstone.until()), "time");
        } else if (entry instanceof BackupEntry.ServiceTotals totals) {
            require(isNumber(totals.links()), "number of links");
            requireTotals(totals.counts());
        } else if (entry instanceof BackupEntry.TagTotals totals) {
            requireTag(totals.tag());
            requireTotals(totals.counts());
        } else if (entry instanceof BackupEntry.DomainTotals totals) {
            require(isDomain(totals.domain()), "domain");
            Optional.ofNullable(totals.tag()).ifPresent(EntryChecks::requireTag);
            requireTotals(totals.counts());
        } else if (entry instanceof BackupEntry.DetailEntry detail) {
            DetailChecks.require(detail);
        }
    }

    static void requireTag(String tag) {
        require(TagNames.check(tag).equals(tag), "tag");
    }

    static boolean isDomain(String name) {
        return DomainName.parse(name).equals(Optional.of(name));
    }

    static boolean isRowName(String name) {
        return !name.isEmpty() && Text.isPlain(name) && Text.fitsBytes(name, MAX_NAME_BYTES);
    }

    private static void requireLink(StoredLink link) {
        require(isId(link.tokenHash()) && isId(link.creator()), "token hash or creator");
        require(isTime(link.created()) && isTime(link.expire()), "times");
        require(isNumber(link.maxVisits()), "visit limit");
        requireUrl(link.target().value(), "URL");
        requireAttributes(link.attributes());
        StoredFields fields = requireReadable(() -> StoredFields.of(link), "options");
        List<String> tags = fields.values().tags();
        require(LinkOptions.none().tags(tags).valuesAt(link.created()).tags().equals(tags), "tags");
        String passwordHash = fields.passwordHash();
        require(passwordHash == null || PASSWORD.matcher(passwordHash).matches(), "password hash");
        requireReadable(() -> Optional.ofNullable(fields.startsAt()).map(Instant::toEpochMilli), "start");
        requireReadable(() -> LinkHistory.of(link), "history");
        if (StoredFields.firstNeedingFormat2(link).isPresent()) {
            requireRouting(link, fields);
        }
    }

    private static void requireRouting(StoredLink link, StoredFields fields) {
        LinkValues values = fields.values();
        // Parsing passes over what it does not understand, so the fields must give the same text again.
        require(
                fields.toLink(LinkIdentity.of(link), link.attributes())
                        .attributes()
                        .equals(link.attributes()),
                "options");
        require(
                requireReadable(() -> RoutingLimits.rules(values.rules()), "rules")
                        .equals(values.rules()),
                "rules");
        require(
                requireReadable(() -> RoutingLimits.split(values.split()), "split")
                        .equals(values.split()),
                "split");
        require(link.kept() || !fields.has(LinkField.FALLBACK_URL), "fallback, which needs keepStats");
        LinkUrls.all(values).forEach(url -> requireUrl(url, "rules', split's or fallback's URL"));
        try {
            FieldRules.requireForwardable(link.code(), FieldRules.requireConsistent(fields, Instant.MIN));
        } catch (ShortenerException e) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, damaged("options").getMessage() + " " + e.getMessage());
        }
    }

    static void requireUrl(String url, String what) {
        require(url.length() <= TargetPolicy.MAX_BYTES, what);
        requireReadable(() -> TargetPolicy.scheme(url.substring(0, url.indexOf(':'))), what + "'s scheme");
        requireReadable(() -> Location.of(new Target(url)), what);
    }

    static void requireAttributes(Map<String, String> attributes) {
        attributes.forEach(
                (name, value) -> require(ATTRIBUTE.matcher(name).matches() && !value.isEmpty(), "attributes"));
    }

    /** The default variant has the visitors that the others leave, and no row. */
    private static void requireVariants(Counts counts) {
        long left = counts.visitors();
        for (Map.Entry<Row, Long> row : counts.rows().entrySet()) {
            if (row.getKey().dimension() == Dimension.VARIANT) {
                left -= row.getValue();
                require(left >= 0 && !row.getKey().name().equals(Variant.DEFAULT), "variants");
            }
        }
    }

    private static void requireTotals(Counts counts) {
        requireCounts(counts);
        require(counts.rows().keySet().stream().noneMatch(row -> row.dimension() == Dimension.VARIANT), "variants");
    }

    private static void requireCounts(Counts counts) {
        require(isNumber(counts.visitors()) && isNumber(counts.uniqueVisitors()), "visitors");
        counts.rows().forEach((row, count) -> {
            String name = row.name();
            require(count > 0 && isNumber(count), "counts");
            require(isRowName(name), "counts' names");
            require(row.dimension() != Dimension.HOUR || MINUTE.matcher(name).matches(), "hours");
            if (row.dimension() == Dimension.DAY) {
                requireReadable(() -> LocalDate.parse(name), "days");
            }
        });
    }

    private static boolean isId(@Nullable String id) {
        return id == null || ID.matcher(id).matches();
    }

    static boolean isNumber(long number) {
        return number >= 0 && number <= MAX_NUMBER;
    }

    static boolean isTime(@Nullable Instant time) {
        return time == null || (!time.isBefore(Instant.EPOCH) && time.isBefore(MAX_TIME));
    }

    /**
     * Runs one of the core's own parsers, which trust stored data and throw any exception on text that they never
     * wrote.
     */
    static <T> T requireReadable(Supplier<T> reader, String what) {
        try {
            return reader.get();
        } catch (RuntimeException e) {
            throw damaged(what);
        }
    }

    static void require(boolean holds, String what) {
        if (!holds) {
            throw damaged(what);
        }
    }

    private static ShortenerException damaged(String what) {
        return new ShortenerException(Problem.INVALID_REQUEST, "The backup's entry is damaged, in its " + what + ".");
    }
}
