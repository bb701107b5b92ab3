package dev.shortener.internal.create;

import dev.shortener.code.Code;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.link.AttributeNames;
import dev.shortener.internal.link.LinkIdentity;
import dev.shortener.internal.link.LinkTokens;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.StoredLink;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A link that is ready but for its code.
 *
 * @param shared whether an equal link that exists will do
 * @param tokenSecret null where the link gets no token
 */
record LinkDraft(
        LinkRequest request,
        StoredFields fields,
        Rights rights,
        Instant created,
        boolean shared,
        @Nullable String tokenSecret,
        @Nullable Idempotency idempotency) {

    boolean isCustom() {
        return request.code().isPresent();
    }

    /** Whether the code is neither chosen nor derived. */
    boolean getsFreshCode() {
        return !isCustom() && !shared && idempotency == null;
    }

    /** Whether the code is derived from the request's nonce. */
    boolean isByNonce() {
        return !shared && idempotency != null && idempotency.byNonce();
    }

    Optional<DeleteToken> token(Code code) {
        return Optional.ofNullable(tokenSecret).map(secret -> DeleteToken.of(code, secret));
    }

    StoredLink at(Code code) {
        Map<String, String> attributes = new HashMap<>();
        if (isLocked()) {
            attributes.put(AttributeNames.LOCKED, "true");
        }
        if (idempotency != null) {
            attributes.put(AttributeNames.IDEMPOTENCY, idempotency.attribute());
        }
        String tokenHash = token(code).map(LinkTokens::hash).orElse(null);
        return fields.toLink(new LinkIdentity(code, isCustom(), tokenHash, rights.creator(), created), attributes);
    }

    /** What the code is derived from; null where it is fresh. */
    @Nullable
    String seed() {
        if (shared) {
            return fields.seed(rights.creator(), isLocked())
                    + request.domain().map(name -> " on " + name).orElse("");
        }
        return idempotency == null ? null : idempotency.scope();
    }

    /** Whether this is a repeat of the request that made a link. One that was handed over is not its maker's to see. */
    Idempotency.Match matchOf(StoredLink link) {
        return idempotency == null || !Objects.equals(link.creator(), rights.creator())
                ? Idempotency.Match.UNRELATED
                : idempotency.match(link);
    }

    /**
     * Whether an existing link can be reused: it has the same fields, and only this caller or an admin can change it.
     */
    boolean isMetBy(StoredLink link) {
        return shared
                && Objects.equals(link.creator(), rights.creator())
                && (link.creator() != null || link.tokenHash() == null)
                && AttributeNames.isLocked(link) == isLocked()
                && StoredFields.of(link).equals(fields);
    }

    /** Whether only an admin may change the link. One made without a key or a token is like that without the lock. */
    private boolean isLocked() {
        return request.isWithoutToken() && rights.creator() != null;
    }
}
