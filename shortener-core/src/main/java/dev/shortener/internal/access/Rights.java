package dev.shortener.internal.access;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Anonymous;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.internal.link.AttributeNames;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.LinkTokens;
import dev.shortener.internal.work.HashClient;
import dev.shortener.store.CountedLink;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one caller may do. Everything not granted here is refused. */
public final class Rights {
    private final Caller caller;
    private final Anonymous anonymous;
    private final BatchedLinks links;
    private final HashClient client;

    public Rights(Caller caller, Anonymous anonymous, BatchedLinks links) {
        this(caller, anonymous, links, HashClient.UNKNOWN);
    }

    private Rights(Caller caller, Anonymous anonymous, BatchedLinks links, HashClient client) {
        this.caller = caller;
        this.anonymous = anonymous;
        this.links = links;
        this.client = client;
    }

    public Rights from(HashClient client) {
        return new Rights(caller, anonymous, links, client);
    }

    /** Whose turn the hash of a password takes. A key is one client, wherever it is used. */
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

    public boolean readsAll() {
        return has(Role.READ) || isAdmin();
    }

    public void requireAdmin() {
        require(isAdmin(), "an admin key");
    }

    public void requireReadAll() {
        require(readsAll(), "a read or admin key");
    }

    public void requireKey() {
        require(caller instanceof Caller.KeyHolder, "an API key");
    }

    /** For the summary. */
    public void requirePublicRead() {
        require(readsPublic(), "a read or admin key");
    }

    /** Whether the caller may read the summary and any link's public information. */
    public boolean readsPublic() {
        return anonymous != Anonymous.NONE || readsAll();
    }

    public void requireCreate() {
        if (!(caller instanceof Caller.Nobody && anonymous == Anonymous.CREATE)) {
            requireCreatingKey();
        }
    }

    public void requireCreatingKey() {
        require(has(Role.CREATE) || isAdmin(), "a create or admin key");
    }

    /** Refuses, before any look-up, a caller who could not read this link whoever made it. */
    public void requireMayRead(Code code) {
        require(caller instanceof Caller.KeyHolder || holdsTokenOf(code), "an API key or this link's token");
    }

    /** Refuses a caller who could not change any link. */
    public void requireMayChange() {
        require(
                has(Role.CREATE) || isAdmin() || caller instanceof Caller.TokenHolder,
                "the link's token, the key that made it or an admin key");
    }

    public boolean reads(StoredLink link) {
        return readsAll() || owns(link);
    }

    public void requireRead(StoredLink link) {
        require(reads(link), "the link's token, the key that made it, or a read or admin key");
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
            requireAdmin();
        }
        require(isAdmin() || owns(found.link()), "the link's token, the key that made it or an admin key");
        require(
                isAdmin() || !AttributeNames.needsAdmin(found.link()),
                "an admin key, since an admin has disabled the link");
        return found;
    }

    /** For a link that takes some of a forwarding link's visitors, which only someone who may change that link can make. */
    public void requireMayAddBelow(StoredLink forwarding) {
        require(
                isAdmin() || (owns(forwarding) && !AttributeNames.needsAdmin(forwarding)),
                "the right to edit the link '" + forwarding.code() + "', which forwards the paths below it");
    }

    /** Whether a code with these tombstones may be used again. */
    public boolean mayReclaim(List<Tombstone> tombstones) {
        return isAdmin() || left(tombstones);
    }

    /** Whether all these tombstones are of this caller's own links. */
    public boolean left(List<Tombstone> tombstones) {
        String creator = creator();
        return creator != null && tombstones.stream().allMatch(each -> creator.equals(each.creator()));
    }

    private boolean owns(StoredLink link) {
        if (caller instanceof Caller.TokenHolder holder) {
            return holdsTokenOf(link.code()) && LinkTokens.opens(holder.token(), link.tokenHash());
        }
        return caller instanceof Caller.KeyHolder key && key.id().equals(link.creator());
    }

    private boolean holdsTokenOf(Code code) {
        return caller instanceof Caller.TokenHolder holder
                && holder.token().code().equals(code);
    }

    private boolean has(Role role) {
        return caller instanceof Caller.KeyHolder key && key.role() == role;
    }

    private void require(boolean granted, String what) {
        if (!granted) {
            Problem problem = caller instanceof Caller.Nobody ? Problem.UNAUTHORIZED : Problem.FORBIDDEN;
            throw new ShortenerException(problem, "This needs " + what + ".");
        }
    }
}
