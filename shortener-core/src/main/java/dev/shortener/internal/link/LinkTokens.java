package dev.shortener.internal.link;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Tokens;
import dev.shortener.link.DeleteToken;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.StoredLink;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hashes links' tokens and checks them against what a store keeps. */
public final class LinkTokens {
    private LinkTokens() {}

    public static String hash(DeleteToken token) {
        return Tokens.hash(token.value());
    }

    public static boolean opens(DeleteToken token, @Nullable String storedHash) {
        return Tokens.same(hash(token), storedHash);
    }

    /**
     * The link that the token opens, if there is one.
     *
     * @throws ShortenerException if it opened a link that has expired
     */
    public static Optional<StoredLink> linkOf(DeleteToken token, Lookup lookup) {
        if (lookup.tombstoneOf(token.code())
                .filter(gone -> opens(token, gone.tokenHash()))
                .isPresent()) {
            throw new ShortenerException(Problem.ALREADY_EXPIRED, "This token's link has already expired.");
        }
        return Optional.ofNullable(lookup.link()).map(CountedLink::link).filter(link -> opens(token, link.tokenHash()));
    }
}
