package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNull;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.internal.Engine;
import dev.shortener.internal.StoreWatch;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.link.CreationClock;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.LinkIdentity;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.work.Futures;
import dev.shortener.internal.work.HashClient;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkValues;
import dev.shortener.store.StoredLink;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.regex.Pattern;

/** Turns rows from elsewhere into links of the admin's, by the rules for new links but for those on codes. */
public final class RowIntake implements Intake<ImportRow> {
    /** Low enough that no file's visitors add up to more than a store can count. */
    private static final long MAX_VISITORS = 10_000_000_000L;

    private static final String CREATOR = Caller.ADMIN.id();

    /** A browser resolves these before it asks. */
    private static final Pattern DOT_SEGMENT = Pattern.compile("(?:^|/)\\.\\.?(?:/|$)");

    private final Engine engine;
    private final ReportBuilder report;
    private final LinkLoader loader;
    private final CreationClock creation = new CreationClock();
    private long withoutCode;

    public RowIntake(Engine engine, boolean dryRun, ImportListener listener) {
        this.engine = engine;
        this.report = new ReportBuilder(dryRun, listener);
        StoreWatch.Identity identity = engine.watch.check();
        ImportLog log = new ImportLog(engine.store.meta(), engine.tombstones.lifetime());
        RowMergeRule rule = new RowMergeRule(log, engine.settings.clock());
        this.loader = new LinkLoader(engine, rule, report, dryRun, () -> engine.watch.requireSame(identity, "import"));
    }

    @Override
    public void add(long line, ImportRow row) {
        IncomingLink incoming;
        try {
            incoming = incoming(line, row, engine.settings.clock().instant());
        } catch (ShortenerException e) {
            loader.refuse(line, row.code(), e);
            return;
        }
        withoutCode += row.code() == null ? 1 : 0;
        loader.add(incoming);
    }

    @Override
    public void refuse(long line, ShortenerException why) {
        loader.refuse(line, null, why);
    }

    @Override
    public void note(String sentence) {
        report.note(sentence);
    }

    @Override
    public ImportReport flush() {
        loader.flush();
        return report.build();
    }

    @Override
    public ImportReport finish() {
        loader.flush();
        report.noteCount("Rows that have no code and get a generated one", withoutCode);
        report.endRun();
        return report.build();
    }

    private IncomingLink incoming(long line, ImportRow row, Instant now) {
        if (row.visitors() < 0 || row.visitors() > MAX_VISITORS) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "A link's visitors are from 0 to " + MAX_VISITORS + ".");
        }
        StoredFields fields = fields(row.options().target(row.url()), now);
        Code given = row.code();

        String seed = given == null ? fields.seed(CREATOR, false) : null;
        Code code = given == null ? engine.derived.of(requireNonNull(seed), DerivedCodes.LENGTH) : reachable(given);
        StoredLink link = fields.toLink(new LinkIdentity(code, true, null, CREATOR, created(row, now)), Map.of());
        return new IncomingLink(line, link, CarriedCounts.ofUnknown(row.visitors()), seed);
    }

    /** An expiry that has passed is in order only where the link is kept for its statistics. */
    private StoredFields fields(LinkOptions options, Instant now) {
        LinkValues asked = options.valuesAt(now);
        Instant expire = asked.get(LinkField.EXPIRE, Instant.class);
        if (expire == null || expire.isAfter(now)) {
            return FieldRules.requireConsistent(resolve(options, now), now);
        }
        Instant ended = expire.truncatedTo(ChronoUnit.MILLIS);
        if (!asked.has(LinkField.KEEP_STATS) || ended.isBefore(Instant.EPOCH)) {
            throw new ShortenerException(Problem.INVALID_EXPIRY, "The link expired at " + ended + ".");
        }
        StoredFields kept = resolve(options.expiresAt(null), now).with(LinkField.EXPIRE, ended);
        return FieldRules.requireConsistent(kept, now);
    }

    private StoredFields resolve(LinkOptions options, Instant now) {
        return Futures.await(engine.rules.resolve(options, HashClient.UNKNOWN, now));
    }

    /** The code under which the old short URL arrives here. The base path is no part of it. */
    private Code reachable(Code given) {
        String base = engine.settings.baseUrl().path();
        String path = "/" + given;
        Code code =
                !base.isEmpty() && path.startsWith(base + "/") ? new Code(path.substring(base.length() + 1)) : given;
        engine.reserved.requireFree(code);
        if (DOT_SEGMENT.matcher(code.value()).find()) {
            throw new ShortenerException(
                    Problem.INVALID_CODE, "No browser can ask for a code with . or .. as a segment.");
        }
        return code;
    }

    private Instant created(ImportRow row, Instant now) {
        Instant created = row.created();
        if (created == null) {
            return creation.stamp(now);
        }
        if (created.isBefore(Instant.EPOCH) || created.isAfter(now.plus(LinkOptions.MAX_LIFETIME))) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "The time of creation, " + created + ", is before 1970 or over 100 years away.");
        }
        return created.truncatedTo(ChronoUnit.MICROS);
    }
}
