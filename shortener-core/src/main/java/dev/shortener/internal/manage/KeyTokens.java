package dev.shortener.internal.manage;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.access.Revocations;
import dev.shortener.internal.index.IndexWalk;
import dev.shortener.internal.index.LinkTerms;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import java.time.Clock;
import java.time.Instant;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The tokens of the links that one key made. */
public final class KeyTokens {
    /**
     * What a pass over a key's links found.
     *
     * @param newest when the newest wanted link was created; null if there is none
     */
    private record Pass(@Nullable Instant newest, long tokens) {}

    private final Store store;
    private final LinkEditor editor;
    private final Revocations revocations;
    private final Clock clock;

    public KeyTokens(Store store, LinkEditor editor, Revocations revocations, Clock clock) {
        this.store = store;
        this.editor = editor;
        this.revocations = revocations;
        this.clock = clock;
    }

    /**
     * Ends the tokens, and returns how many there were.
     *
     * @param keyExists if it does not and made no link either, the id is refused as mistyped
     */
    public long end(String keyId, boolean keyExists) {
        Instant began = clock.instant();
        Pass pass = endWhere(keyId, link -> true);
        if (pass.newest() == null && !keyExists) {
            throw new ShortenerException(Problem.NOT_FOUND, "No key has this id, and no link was made with it.");
        }
        // A link's time of creation can be a little ahead of this instance's clock.
        revocations.rememberTokens(
                keyId, pass.newest() != null && pass.newest().isAfter(began) ? pass.newest() : began);
        return pass.tokens();
    }

    /** Ends the tokens of each key's links that were created up to its time, and returns how many there were. */
    public long endUpTo(Map<String, Instant> timesByKey) {
        return timesByKey.keySet().stream()
                .mapToLong(keyId -> endWhere(keyId, link -> Revocations.endsTokenOf(timesByKey, link))
                        .tokens())
                .sum();
    }

    private Pass endWhere(String keyId, Predicate<StoredLink> wanted) {
        Instant newest = null;
        long tokens = 0;
        Iterator<StoredLink> links = IndexWalk.linksWith(LinkTerms.creator(keyId), store, clock)
                .filter(link -> keyId.equals(link.creator()) && wanted.test(link))
                .iterator();
        while (links.hasNext()) {
            StoredLink link = links.next();
            newest = requireNonNullElse(newest, link.created());
            if (link.tokenHash() != null && editor.endToken(link.code(), keyId)) {
                tokens++;
            }
        }
        return new Pass(newest, tokens);
    }
}
