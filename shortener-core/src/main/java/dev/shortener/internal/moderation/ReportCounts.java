package dev.shortener.internal.moderation;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.record.RecordFields;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;

/** Counts the reports that are kept within a day, of each link and of all, and a form that is sent again only once. */
final class ReportCounts {
    private static final int DAILY_PER_LINK = 10;
    private static final int DAILY = 1000;
    private static final String ALL = "all";

    private static final String COUNT = "count";
    private static final String REPORT = "report";

    private final Records records;
    private final Clock clock;

    ReportCounts(Records records, Clock clock) {
        this.records = records;
        this.clock = clock;
    }

    boolean hasCounted(String form) {
        return records.find(RecordKind.ABUSE_COUNT, form).isPresent();
    }

    /** The id that this form got when it was first sent, which is the offered one if that is now. */
    String firstId(String form, String offered) {
        StoredRecord sent = RecordKind.ABUSE_COUNT.record(
                form, Map.of(REPORT, offered), clock.instant().plus(Duration.ofDays(1)));
        return RecordFields.of(records.insertOne(sent)).text(REPORT);
    }

    /**
     * Counts a report, unless its link has had today's quota. A new target gets a new quota, so that an owner cannot
     * use it up while the link is harmless.
     */
    boolean takeShares(StoredLink link) {
        if (records.find(RecordKind.ABUSE_COUNT, ALL)
                .filter(all -> countOf(all) >= DAILY)
                .isPresent()) {
            throw new ShortenerException(Problem.RATE_LIMITED, "Too many reports have come today. Try again tomorrow.");
        }
        boolean taken = takeShare(
                Tokens.hash(link.code().key() + " " + link.created() + " "
                        + link.target().value()),
                DAILY_PER_LINK);
        if (taken) {
            takeShare(ALL, DAILY);
        }
        return taken;
    }

    /** Counts one more under this name, unless there have been so many within a day. */
    private boolean takeShare(String name, int most) {
        records.insertOne(
                RecordKind.ABUSE_COUNT.record(name, Map.of(), clock.instant().plus(Duration.ofDays(1))));
        return records.update(
                        RecordKind.ABUSE_COUNT,
                        name,
                        stored -> countOf(stored) >= most
                                ? stored
                                : RecordKind.ABUSE_COUNT.record(
                                        name, Map.of(COUNT, Long.toString(countOf(stored) + 1)), stored.until()))
                .filter(before -> countOf(before) >= most)
                .isEmpty();
    }

    private static long countOf(StoredRecord record) {
        return RecordFields.of(record).number(COUNT);
    }
}
