package dev.shortener.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.access.Takedowns;
import dev.shortener.internal.link.AttributeNames;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.ForwardingFilter;
import dev.shortener.internal.link.ForwardingLinks;
import dev.shortener.internal.link.LinkHistory;
import dev.shortener.internal.link.LinkIdentity;
import dev.shortener.internal.link.LinkTokens;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.link.TombstonePolicy;
import dev.shortener.internal.visit.Visits;
import dev.shortener.internal.work.Futures;
import dev.shortener.link.BulkEdit;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Edits and deletes links by version, starting again from what is stored when someone else got there first. */
public final class LinkEditor {
    private static final int MAX_ATTEMPTS = 200;

    /** What an edit makes of a link, and the fields that it names. */
    private record Edited(LinkIdentity identity, StoredFields fields, Set<LinkField> mentioned) {}

    private final UrlRepository urls;
    private final BatchedLinks links;
    private final ForwardingLinks forwarding;
    private final ForwardingFilter filter;
    private final FieldRules rules;
    private final LinkReader reader;
    private final Takedowns takedowns;
    private final Visits visits;
    private final LinkEvents events;
    private final TombstonePolicy tombstones;
    private final Clock clock;

    public LinkEditor(
            UrlRepository urls,
            BatchedLinks links,
            ForwardingLinks forwarding,
            ForwardingFilter filter,
            FieldRules rules,
            LinkReader reader,
            Takedowns takedowns,
            Visits visits,
            LinkEvents events,
            CoreSettings settings) {
        this.events = events;
        this.urls = urls;
        this.links = links;
        this.forwarding = forwarding;
        this.filter = filter;
        this.rules = rules;
        this.reader = reader;
        this.takedowns = takedowns;
        this.visits = visits;
        this.tombstones = settings.tombstones();
        this.clock = settings.clock();
    }

    /**
     * Edits a link.
     *
     * @param creator the id to hand the link over to; null leaves it whose it is
     */
    public Link edit(Code code, LinkOptions options, @Nullable String creator, Rights rights) {
        return reader.withLatestVisitors(apply(code, options, creator, rights));
    }

    /** As {@link #edit(Code, LinkOptions, String, Rights)}, without waiting for the link's latest visits to be added up. */
    public CountedLink apply(Code code, LinkOptions options, @Nullable String creator, Rights rights) {
        CountedLink current = rights.changeable(code);
        StoredFields changes = resolve(options, rights);
        return change(current, rights, before -> {
            StoredFields old = StoredFields.of(before);
            StoredFields fields = old.with(options.mentioned(), changes);
            if (Futures.await(rules.repeatsPassword(options, old, rights.client()))) {
                fields = fields.with(LinkField.PASSWORD, old.passwordHash());
            }
            return new Edited(LinkIdentity.of(before).handedTo(creator), fields, options.mentioned());
        });
    }

    public void edit(Code code, BulkEdit edit, Rights rights) {
        change(rights.changeable(code), rights, before -> {
            LinkOptions options = edit.optionsFor(StoredFields.tagsOf(before));
            return new Edited(
                    LinkIdentity.of(before).handedTo(edit.creator().orElse(null)),
                    StoredFields.of(before).with(options.mentioned(), resolve(options, rights)),
                    options.mentioned());
        });
    }

    private StoredFields resolve(LinkOptions options, Rights rights) {
        return Futures.await(rules.resolve(options, rights.client(), clock.instant()));
    }

    private CountedLink change(CountedLink first, Rights rights, Function<StoredLink, Edited> edit) {
        Code code = first.link().code();
        CountedLink current = first;
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            Instant now = clock.instant();
            StoredLink before = current.link();
            StoredFields old = StoredFields.of(before);
            Edited edited = edit.apply(before);
            boolean held = (rights.isAdmin() && edited.mentioned().contains(LinkField.DISABLED))
                    ? edited.fields().has(LinkField.DISABLED)
                    : AttributeNames.isDisabledByAdmin(before);
            // A link that an admin has disabled must outlive its expiry, or its owner would get the code back.
            StoredFields fields = held && edited.fields().has(LinkField.EXPIRE)
                    ? edited.fields().with(LinkField.KEEP_STATS, true)
                    : edited.fields();
            Map<String, String> attributes = new HashMap<>(
                    fields.equals(old)
                            ? before.attributes()
                            : LinkHistory.record(before, old, fields, rights.name(), now));
            attributes.compute(AttributeNames.DISABLED_BY_ADMIN, (name, was) -> held ? "true" : null);
            if (fields.equals(old)
                    && attributes.equals(before.attributes())
                    && edited.identity().equals(LinkIdentity.of(before))) {
                return current;
            }
            if (fields.has(LinkField.FORWARD_PATH) && !old.has(LinkField.FORWARD_PATH)) {
                FieldRules.requireForwardable(code, fields);
                Futures.await(forwarding.above(code)).ifPresent(rights::requireMayAddBelow);
            }
            StoredLink after = FieldRules.requireConsistent(fields, now).toLink(edited.identity(), attributes);
            if (replace(before, after, now)) {
                if (!old.campaigns(before).containsAll(fields.campaigns(after))) {
                    visits.announceTags(after);
                }
                CountedLink changed = new CountedLink(after, current.visitors());
                events.edited(before, changed, rights, now);
                return changed;
            }
            current = rights.changeable(code);
        }
        throw contended();
    }

    /** Takes the token from the link with this code, if this creator made it. Returns whether it had one. */
    boolean endToken(Code code, String creator) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            CountedLink found = Futures.await(links.find(code)).link();
            if (found == null
                    || found.link().tokenHash() == null
                    || !creator.equals(found.link().creator())) {
                return false;
            }
            StoredLink before = found.link();
            StoredLink after =
                    StoredFields.of(before).toLink(LinkIdentity.of(before).withoutToken(), before.attributes());
            if (replace(before, after, clock.instant())) {
                return true;
            }
        }
        throw contended();
    }

    public void delete(Code code, Rights rights) {
        events.deleted(
                delete(() -> rights.changeable(code), link -> Takedowns.isTakedown(link, rights)), rights.caller());
    }

    /** Unlike a delete by code, it tells a token that opens nothing from one whose link has expired. */
    public void delete(DeleteToken token, Rights rights) {
        events.deleted(delete(() -> deletableWith(token, rights), link -> false), rights.caller());
    }

    private CountedLink delete(Supplier<CountedLink> current, Predicate<StoredLink> isTakedown) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            CountedLink found = current.get();
            StoredLink link = found.link();
            Instant now = clock.instant();
            boolean takedown = isTakedown.test(link);
            if (takedown) {
                takedowns.remember(link);
            }
            Tombstone tombstone = tombstones.onDelete(link, takedown, now);
            UrlRepository.Written result =
                    write(link.code(), () -> urls.delete(link.code(), link.version(), tombstone, now));
            // Without a tombstone the store cannot recognise a repeat of this call, so GONE may mean that it worked.
            if (result == UrlRepository.Written.DONE || (result == UrlRepository.Written.GONE && tombstone == null)) {
                return found;
            }
        }
        throw contended();
    }

    private boolean replace(StoredLink before, StoredLink after, Instant now) {
        Futures.await(filter.add(after));
        return write(after.code(), () -> urls.replace(after, before.version(), tombstones.onExpiry(after), now))
                == UrlRepository.Written.DONE;
    }

    /** Drops the cached link even if the write fails, since it may have been applied and an outage trusts the cache. */
    private UrlRepository.Written write(Code code, Supplier<UrlRepository.Written> write) {
        try {
            return write.get();
        } finally {
            visits.forget(code);
        }
    }

    private CountedLink deletableWith(DeleteToken token, Rights rights) {
        Lookup lookup = Futures.await(links.find(token.code()));
        StoredLink link = LinkTokens.linkOf(token, lookup)
                .filter(rights::reads)
                .orElseThrow(() -> new ShortenerException(
                        Problem.UNKNOWN_TOKEN, "No link has this token. It may have been deleted already."));
        if (AttributeNames.isDisabledByAdmin(link)) {
            throw new ShortenerException(
                    Problem.FORBIDDEN, "An admin has disabled this link, so only an admin can delete it.");
        }
        return requireNonNull(lookup.link());
    }

    private static StoreUnavailableException contended() {
        return new StoreUnavailableException("Too many changes are being made to this link at once. Try again.");
    }
}
