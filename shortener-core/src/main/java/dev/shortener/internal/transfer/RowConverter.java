package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.CustomCodes;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.link.CreationClock;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.LinkIdentity;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.transfer.IncomingLink.CodeKind;
import dev.shortener.internal.work.Futures;
import dev.shortener.internal.work.HashClient;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Rule;
import dev.shortener.store.StoredLink;
import dev.shortener.transfer.ImportRow;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns an imported row into a link of the admin's. The rules for new links apply, except the strict one on codes. */
public final class RowConverter {

    private static final String CREATOR = Caller.ADMIN.id();

    private final FieldRules rules;
    private final CodelessRows codeless;
    private final CoreSettings settings;
    private final CreationClock creation = new CreationClock();

    public RowConverter(FieldRules rules, CodelessRows codeless, CoreSettings settings) {
        this.rules = rules;
        this.codeless = codeless;
        this.settings = settings;
    }

    /** The code that this URL is the short URL of, if it is one of this shortener's. */
    Optional<Code> linkAt(String url) {
        return settings.addresses().codeOf(url.strip());
    }

    /**
     * Checks a row, and makes its link.
     *
     * @param isTargetKnown false to leave a short URL as the target, unchecked, for a link that is only compared or counted
     */
    IncomingLink toLink(long line, ImportRow row, @Nullable String domain, boolean isTargetKnown) {
        if (row.visitors() < 0 || row.visitors() > ImportRow.MAX_VISITORS) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "A link's visitors are from 0 to " + ImportRow.MAX_VISITORS + ".");
        }
        Instant now = settings.clock().instant();
        StoredFields fields = isTargetKnown
                ? FieldRules.requireConsistent(fields(row.options().target(row.url()), now), now)
                : fields(row.options(), now).with(LinkField.TARGET, row.url().strip());
        Code given = row.code();
        String seed = given == null ? CodelessRows.seedOf(fields) : "";
        Code code = given == null ? codeless.soughtCode(seed).on(domain) : reachable(given.on(domain));
        FieldRules.requireForwardable(code, fields);
        StoredLink link = fields.toLink(new LinkIdentity(code, true, null, CREATOR, created(row, now)), Map.of());
        return new IncomingLink(
                line,
                link,
                fields.campaigns(link),
                CarriedCounts.ofUnknown(row.visitors()),
                row,
                given == null ? CodeKind.SOUGHT : CodeKind.GIVEN,
                given == null ? Tokens.hash(seed) : "");
    }

    /** The row without the rules, the split and the fallback whose URLs no link can have; empty if it has none such. */
    Optional<ImportRow> withoutUnusableUrls(ImportRow row) {
        LinkValues asked = row.options().valuesAt(Instant.EPOCH);
        List<Rule> usable =
                asked.rules().stream().filter(rule -> isUsable(rule.url())).toList();
        LinkOptions options = usable.size() == asked.rules().size()
                ? row.options()
                : row.options().rules(usable);
        if (!asked.split().stream().allMatch(variant -> isUsable(variant.url()))) {
            options = options.split(null);
        }
        if (asked.get(LinkField.FALLBACK_URL) instanceof String url && !isUsable(url)) {
            options = options.fallbackUrl(null);
        }
        return options.valuesAt(Instant.EPOCH).equals(asked)
                ? Optional.empty()
                : Optional.of(with(row, row.url(), options));
    }

    static ImportRow with(ImportRow row, String url, LinkOptions options) {
        return new ImportRow(row.code(), url, options, row.created(), row.visitors(), row.domain(), row.source());
    }

    /** A blocked host stops the whole link, so such a URL stays and refuses the row. */
    private boolean isUsable(String url) {
        try {
            settings.targets().accept(url);
            return true;
        } catch (ShortenerException e) {
            return e.problem() == Problem.BLOCKED_URL;
        }
    }

    /** An expiry that has passed is accepted only where the link is kept, for its statistics or its fallback. */
    private StoredFields fields(LinkOptions options, Instant now) {
        LinkValues asked = options.valuesAt(now);
        Instant expire = asked.get(LinkField.EXPIRE, Instant.class);
        if (expire == null || expire.isAfter(now)) {
            return resolve(options, now);
        }
        Instant ended = expire.truncatedTo(ChronoUnit.MILLIS);
        boolean kept = asked.has(LinkField.KEEP_STATS) || asked.has(LinkField.FALLBACK_URL);
        if (!kept || ended.isBefore(Instant.EPOCH)) {
            throw new ShortenerException(Problem.INVALID_EXPIRY, "The link expired at " + ended + ".");
        }
        return resolve(options.expiresAt(null), now).with(LinkField.EXPIRE, ended);
    }

    private StoredFields resolve(LinkOptions options, Instant now) {
        return Futures.await(rules.resolve(options, HashClient.UNKNOWN, now));
    }

    /** The code under which the old short URL arrives here. The base path is no part of it. */
    private Code reachable(Code given) {
        String base = settings.addresses().of(given.domain()).path();
        String path = "/" + given.value();
        Code code = !base.isEmpty() && path.startsWith(base + "/")
                ? new Code(path.substring(base.length() + 1), given.domain())
                : given;
        settings.reserved().requireFree(code);
        CustomCodes.requireNoDotSegment(code.value());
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
