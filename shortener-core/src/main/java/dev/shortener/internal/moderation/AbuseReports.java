package dev.shortener.internal.moderation;

import static java.util.Objects.requireNonNull;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.event.EventType;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Cursors;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Text;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.access.CreatorNames;
import dev.shortener.internal.event.EventDraft;
import dev.shortener.internal.event.Events;
import dev.shortener.internal.index.OrderedLookups;
import dev.shortener.internal.link.ForwardingLinks;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.record.RecordFields;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.target.OwnAddresses;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.internal.work.Futures;
import dev.shortener.moderation.AbuseReport;
import dev.shortener.moderation.AbuseReportPage;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.Page;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Visitors' reports. Anyone can send one, so they are bounded by the day, for each link and for all, and they lapse. A
 * record's name counts down with time, so that the newest comes first.
 */
public final class AbuseReports {
    private static final Duration LIFETIME = Duration.ofDays(90);
    private static final int MAX_LENGTH = 1000;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{12}[\\w-]{11}");
    private static final long LAST_MILLISECOND = (1L << 48) - 1;

    private static final String AT = "at";
    private static final String CODE = "code";
    private static final String LINK_CREATED = "linkCreated";
    private static final String REASON = "reason";
    private static final String TARGET = "target";
    private static final String HOST = "host";
    private static final String CREATOR = "creator";

    private final Records records;
    private final ReportCounts counts;
    private final ForwardingLinks forwarding;
    private final Store store;
    private final LinkViews views;
    private final CreatorNames names;
    private final Events events;
    private final OwnAddresses addresses;
    private final Clock clock;

    public AbuseReports(
            Store store,
            Records records,
            ForwardingLinks forwarding,
            LinkViews views,
            CreatorNames names,
            Events events,
            CoreSettings settings) {
        this.store = store;
        this.records = records;
        this.counts = new ReportCounts(records, settings.clock());
        this.forwarding = forwarding;
        this.views = views;
        this.names = names;
        this.events = events;
        this.addresses = settings.addresses();
        this.clock = settings.clock();
    }

    /** The code of the link that a report is about. Fails on a damaged record. */
    public static Code check(StoredRecord record) {
        RecordFields fields = RecordFields.of(record);
        Stream.of(REASON, TARGET).forEach(fields::text);
        Stream.of(AT, LINK_CREATED).forEach(fields::time);
        return Code.ofKey(fields.text(CODE));
    }

    /** A link that has had its share of reports today is known to the admins, so a further one is taken and not kept. */
    public void add(String shortUrl, String given, @Nullable String nonce, Caller caller) {
        records.require("reports of abuse");
        String reason = checked(given);
        StoredLink link = linkAt(shortUrl);
        String form = nonce == null
                ? null
                : Tokens.hash(String.join("\n", nonce, link.code().key(), reason));
        boolean isRepeat = form != null && counts.hasCounted(form);
        if (!isRepeat && !counts.takeShares(link)) {
            return;
        }
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        RecordFields fields = RecordFields.NONE
                .with(AT, now)
                .with(CODE, link.code().key())
                .with(LINK_CREATED, link.created())
                .with(REASON, reason)
                .with(TARGET, Text.cut(link.target().value(), MAX_LENGTH))
                .with(
                        HOST,
                        TargetPolicy.hostOf(link.target())
                                .map(host -> Text.cut(host, MAX_LENGTH))
                                .orElse(null))
                .with(CREATOR, link.creator());
        String id = HexFormat.of().toHexDigits(LAST_MILLISECOND - now.toEpochMilli(), 12) + Tokens.id();
        String name = form == null ? id : counts.firstId(form, id);
        StoredRecord record = RecordKind.ABUSE_REPORT.record(name, fields.attributes(), now.plus(LIFETIME));
        if (records.insertIfNew(record)) {
            tell(EventType.ABUSE_REPORTED, record, caller);
        }
    }

    public AbuseReportPage list(int limit, @Nullable String cursor, Caller caller) {
        Limits.requirePageSize(limit);
        String after = cursor == null || cursor.isEmpty() ? null : cursor;
        if (after != null && !ID.matcher(after).matches()) {
            throw Cursors.invalid();
        }
        Page<StoredRecord, String> page = records.page(RecordKind.ABUSE_REPORT, after, limit);
        Iterator<Lookup> links =
                OrderedLookups.of(page.items().stream().map(AbuseReports::check).toList(), store, clock.instant());
        List<AbuseReport> reports = new ArrayList<>();
        page.items().forEach(record -> reports.add(describe(record, links.next().link(), caller)));
        return new AbuseReportPage(reports, page.next());
    }

    public void dismiss(String id, Caller caller) {
        StoredRecord record = Optional.of(id)
                .filter(ID.asMatchPredicate())
                .flatMap(name -> records.remove(RecordKind.ABUSE_REPORT, name))
                .orElseThrow(() -> new ShortenerException(Problem.NOT_FOUND, "No report has this id."));
        tell(EventType.ABUSE_DISMISSED, record, caller);
    }

    /** The link that a browser would reach, also from a preview's URL or one with a forwarded path. */
    private StoredLink linkAt(String shortUrl) {
        Code asked = Optional.of(shortUrl)
                .filter(text -> text.length() <= TargetPolicy.MAX_BYTES)
                .flatMap(text -> addresses.codeOf(text.strip()))
                .orElseThrow(() -> new ShortenerException(
                        Problem.INVALID_REQUEST, "shortUrl: This is not a short URL of this service."));
        return Stream.of(asked.value(), asked.value().replaceFirst("(?<=.)\\+$", ""))
                .distinct()
                .map(path -> Futures.await(forwarding.find(asked.domain(), Visit.of(path, Visitor.probe()))))
                .flatMap(found -> Stream.ofNullable(found.lookup().link()))
                .findFirst()
                .orElseThrow(() -> new ShortenerException(
                        Problem.NOT_FOUND, "shortUrl: No link has this short URL. It may have been removed already."))
                .link();
    }

    private AbuseReport describe(StoredRecord record, @Nullable CountedLink now, Caller caller) {
        RecordFields fields = RecordFields.of(record);
        Code code = check(record);
        boolean same = now != null && now.link().created().equals(fields.time(LINK_CREATED));
        return new AbuseReport(
                record.name(),
                fields.time(AT),
                code,
                addresses.of(code.domain()).shortUrl(code),
                fields.text(REASON),
                fields.text(TARGET),
                fields.textOrNull(HOST),
                fields.has(CREATOR) ? names.of(fields.text(CREATOR), caller) : null,
                same ? views.of(requireNonNull(now)).state() : null);
    }

    private void tell(EventType type, StoredRecord record, Caller caller) {
        RecordFields fields = RecordFields.of(record);
        Code code = check(record);
        events.tell(EventDraft.of(type, caller)
                .about(code)
                .with("report", record.name())
                .with("shortUrl", addresses.of(code.domain()).shortUrl(code))
                .with("url", fields.text(TARGET))
                .with("reason", fields.text(REASON)));
    }

    private static String checked(String reason) {
        String text = reason.length() > 4 * MAX_LENGTH
                ? reason
                : reason.lines()
                        .map(Text::toPlain)
                        .collect(Collectors.joining("\n"))
                        .strip();
        if (text.isEmpty() || Text.length(text) > MAX_LENGTH) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "reason: Say what is wrong, in 1 to 1,000 characters.");
        }
        return text;
    }
}
