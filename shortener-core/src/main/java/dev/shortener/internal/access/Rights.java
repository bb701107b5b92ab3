package dev.shortener.internal.access;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Anonymous;
import dev.shortener.access.ApiKey;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.link.AttributeNames;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.LinkTokens;
import dev.shortener.internal.target.DomainName;
import dev.shortener.internal.target.OwnAddresses;
import dev.shortener.internal.work.Futures;
import dev.shortener.internal.work.HashClient;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one caller may do. Everything not granted here is refused. */
public final class Rights {
    private static final String TO_CHANGE = "the link's token, the key that made it, or an edit or admin key";

    private final Caller caller;
    private final CoreSettings settings;
    private final BatchedLinks links;
    private final PersonRegistry people;
    private final HashClient client;
    private final @Nullable Set<String> domains;

    public Rights(Caller caller, CoreSettings settings, BatchedLinks links, PersonRegistry people) {
        this(caller, settings, links, people, HashClient.UNKNOWN);
    }

    private Rights(Caller caller, CoreSettings settings, BatchedLinks links, PersonRegistry people, HashClient client) {
        this.people = people;
        this.caller = caller;
        this.settings = settings;
        this.domains = domainsOf(caller, settings.addresses());
        this.links = links;
        this.client = client;
    }

    public Rights from(HashClient client) {
        return new Rights(caller, settings, links, people, client);
    }

    public Caller caller() {
        return caller;
    }

    /** The only domains that the caller may see or use, where the default one's name is empty; null for all. */
    public @Nullable Set<String> domains() {
        return domains;
    }

    /** Whether the caller may see and use a domain, which is null or empty for the default one. */
    public boolean sees(@Nullable String domain) {
        return domains == null || domains.contains(requireNonNullElse(domain, ""));
    }

    /** The domains that a list or a report is about: the one that it names, or if that is null, the caller's {@link #domains}. */
    public @Nullable Set<String> narrowedTo(@Nullable String domain) {
        if (domain == null) {
            return domains;
        }
        requireDomain(domain);
        return Set.of(domain);
    }

    public void requireDomain(@Nullable String domain) {
        if (!sees(domain) && caller instanceof Caller.KeyHolder key) {
            throw new ShortenerException(
                    Problem.FORBIDDEN,
                    "This key is held to " + String.join(", ", key.grant().domains())
                            + ", and cannot use another domain. Name its own with 'domain'.");
        }
    }

    /** The client in whose name a password's hash is queued. A key is one client, wherever it is used. */
    public HashClient client() {
        return caller instanceof Caller.KeyHolder key ? HashClient.withKey(key.id()) : client;
    }

    /** Who is stored as the creator of this caller's links; null without a key. */
    public @Nullable String creator() {
        return caller instanceof Caller.KeyHolder key ? key.id() : null;
    }

    /** Who a link's history names. */
    public String name() {
        return caller instanceof Caller.KeyHolder key ? key.name() : "token";
    }

    public boolean isAdmin() {
        return has(Role.ADMIN);
    }

    /** Whether the caller reads every link on the domains that it {@link #sees}. */
    public boolean readsAll() {
        return has(Role.READ);
    }

    public void requireAdmin() {
        require(isAdmin(), "an admin key");
    }

    public void requireReadAll() {
        require(readsAll(), "a read, edit or admin key");
    }

    /** Refuses all but an admin and a person who is signed in. */
    public void requireOwnKeys() {
        if (person() == null) {
            requireAdmin();
        }
    }

    /** Whether the caller may see and revoke this key. */
    public boolean manages(ApiKey key) {
        return isAdmin() || owns(key);
    }

    public boolean owns(ApiKey key) {
        return person() != null && Objects.equals(person(), key.grant().person());
    }

    /** The id of the person who is signed in, if a key of theirs may have this role. */
    String requirePersonWith(Role role) {
        require(person() != null, "a person who is signed in");
        if (!has(role)) {
            throw new ShortenerException(Problem.FORBIDDEN, "role: Your own key cannot do more than you can.");
        }
        return requireNonNull(person());
    }

    public void requireKey() {
        require(caller instanceof Caller.KeyHolder, "an API key");
    }

    /** Refuses a caller who may not read the summary. */
    public void requirePublicRead() {
        require(readsPublic(), domains == null ? "a read, edit or admin key" : "a key that reads every domain");
    }

    /** Whether the caller may read the summary and any link's public information. */
    public boolean readsPublic() {
        return settings.anonymous() != Anonymous.NONE || (readsAll() && domains == null);
    }

    public void requireCreate() {
        if (!(caller instanceof Caller.Nobody && settings.anonymous() == Anonymous.CREATE)) {
            requireCreatingKey();
        }
    }

    public void requireCreatingKey() {
        require(has(Role.CREATE), "a create, edit or admin key");
    }

    /** Refuses, before any look-up, a caller who could not read this link whoever made it. */
    public void requireMayRead(Code code) {
        require(caller instanceof Caller.KeyHolder || holdsTokenOf(code), "an API key or this link's token");
        requireDomain(code.domain());
    }

    /** Refuses a caller who could not change any link. */
    public void requireMayChange() {
        require(has(Role.CREATE) || caller instanceof Caller.TokenHolder, TO_CHANGE);
    }

    public boolean reads(StoredLink link) {
        return sees(link.code().domain()) && (readsAll() || owns(link));
    }

    public void requireRead(StoredLink link) {
        require(reads(link), "the link's token, the key that made it, or a read, edit or admin key");
    }

    /** Refuses a caller who may not read one of these links. They are looked up together, and only if that can matter. */
    public void requireReadEach(List<Code> codes) {
        codes.forEach(this::requireMayRead);
        if (!readsAll()) {
            for (CompletableFuture<Lookup> lookup :
                    codes.stream().map(links::find).toList()) {
                CountedLink found = Futures.await(lookup).link();
                if (found != null) {
                    requireRead(found.link());
                }
            }
        }
    }

    /** Looks up the link with exactly this code, if the caller may read it. */
    public CountedLink readable(Code code) {
        requireMayRead(code);
        CountedLink found = links.require(code);
        requireRead(found.link());
        return found;
    }

    /** Looks up the link with exactly this code, if the caller may edit and delete it. */
    public CountedLink changeable(Code code) {
        requireMayChange();
        requireMayRead(code);
        CountedLink found = links.require(code);
        if (AttributeNames.isLocked(found.link())) {
            require(has(Role.EDIT), "an edit or admin key");
        }
        require(has(Role.EDIT) || owns(found.link()), TO_CHANGE);
        require(
                isAdmin() || !AttributeNames.isDisabledByAdmin(found.link()),
                "an admin key, since an admin has disabled the link");
        return found;
    }

    /** For a link that takes some of a forwarding link's visitors, which only someone who may change that link can make. */
    public void requireMayAddBelow(StoredLink forwarding) {
        require(
                isAdmin()
                        || (!AttributeNames.isDisabledByAdmin(forwarding)
                                && (has(Role.EDIT) || (owns(forwarding) && !AttributeNames.isLocked(forwarding)))),
                "the right to edit the link '" + forwarding.code() + "', which forwards the paths below it");
    }

    /** Whether a code with these tombstones may be used again. That of a takedown names no creator. */
    public boolean mayReclaim(List<Tombstone> tombstones) {
        return isAdmin()
                || left(tombstones)
                || (has(Role.EDIT) && tombstones.stream().allMatch(each -> each.creator() != null));
    }

    /** Whether all these tombstones are of this caller's own links. */
    public boolean left(List<Tombstone> tombstones) {
        String creator = creator();
        return creator != null && tombstones.stream().allMatch(each -> creator.equals(each.creator()));
    }

    private boolean owns(StoredLink link) {
        if (caller instanceof Caller.TokenHolder holder) {
            // A suspension ends a person's tokens, but another instance may have been making one just then.
            return holdsTokenOf(link.code())
                    && LinkTokens.opens(holder.token(), link.tokenHash())
                    && !people.isSuspended(link.creator());
        }
        return caller instanceof Caller.KeyHolder key && key.id().equals(link.creator());
    }

    private boolean holdsTokenOf(Code code) {
        return caller instanceof Caller.TokenHolder holder
                && holder.token().code().equals(code);
    }

    private boolean has(Role role) {
        return caller instanceof Caller.KeyHolder key && key.role().covers(role);
    }

    private @Nullable String person() {
        return caller instanceof Caller.KeyHolder key && key.grant().isSignedInPerson() ? key.id() : null;
    }

    private static @Nullable Set<String> domainsOf(Caller caller, OwnAddresses addresses) {
        return caller instanceof Caller.KeyHolder key && !key.grant().domains().isEmpty()
                ? key.grant().domains().stream()
                        .map(DomainName::require)
                        .map(name -> addresses.isConfigured(name) ? "" : name)
                        .collect(Collectors.toSet())
                : null;
    }

    private void require(boolean granted, String what) {
        if (!granted) {
            Problem problem = caller instanceof Caller.Nobody ? Problem.UNAUTHORIZED : Problem.FORBIDDEN;
            throw new ShortenerException(problem, "This needs " + what + ".");
        }
    }
}
