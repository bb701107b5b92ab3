package dev.shortener.internal.link;

import dev.shortener.code.Code;
import dev.shortener.store.StoredLink;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What is fixed when a link is made, and no edit changes. */
public record LinkIdentity(
        Code code,
        boolean custom,
        @Nullable String tokenHash,
        @Nullable String creator,
        Instant created) {
    public static LinkIdentity of(StoredLink link) {
        return new LinkIdentity(link.code(), link.custom(), link.tokenHash(), link.creator(), link.created());
    }

    public LinkIdentity withoutToken() {
        return new LinkIdentity(code, custom, null, creator, created);
    }
}
