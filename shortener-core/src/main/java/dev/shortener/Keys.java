package dev.shortener;

import dev.shortener.access.ApiKey;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.access.KeyRing;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.manage.KeyTokens;
import java.util.List;

/** API keys, for an admin. See {@link Links} for refusals, and {@link Shortener} for threads and failures. */
public final class Keys {
    private final KeyRing keys;
    private final KeyTokens tokens;
    private final Rights rights;

    Keys(KeyRing keys, KeyTokens tokens, Rights rights) {
        this.keys = keys;
        this.tokens = tokens;
        this.rights = rights;
    }

    /** Makes a key with a name of 1 to 64 characters, which need not be unique. */
    public CreatedKey create(String name, Role role) {
        rights.requireAdmin();
        return keys.create(name, role);
    }

    /**
     * As {@link #create}, and safe to repeat: while the key lasts, the same caller, nonce, name and role get it again
     * with its secret. After it is revoked they get a new secret.
     *
     * @param nonce random, and as secret as the key: 22 to 255 characters
     */
    public CreatedKey createOnce(String name, Role role, String nonce) {
        rights.requireAdmin();
        return keys.createOnce(name, role, rights.creator() + " " + Tokens.requireNonce(nonce));
    }

    /** Every key, oldest first. */
    public List<ApiKey> list() {
        rights.requireAdmin();
        return keys.list();
    }

    /**
     * Ends a key and its sessions: here at once, and on other instances within 5 seconds. Its links stay, and their
     * tokens go on working until {@link #endTokens}. A store that keeps records remembers both, so that restoring an
     * older backup undoes neither.
     */
    public void revoke(String id) {
        rights.requireAdmin();
        keys.revoke(id);
    }

    /**
     * Ends the tokens of the links that a key has made, before or after it is revoked. The links go on redirecting. It
     * is safe to repeat.
     *
     * @return how many tokens it ended
     * @throws ShortenerException with {@link Problem#NOT_FOUND} if no key has this id and no link was made with it
     */
    public long endTokens(String id) {
        rights.requireAdmin();
        return tokens.end(id, keys.has(id));
    }
}
