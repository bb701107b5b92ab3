package dev.shortener.internal.manage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Limits;
import dev.shortener.internal.access.Revocations;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The tokens of the links that one key made. No store files links by their creator, so this reads them all. */
public final class KeyTokens {
    /**
     * What a pass over the store found.
     *
     * @param newest when the newest wanted link was created; null if there is none
     */
    private record Pass(@Nullable Instant newest, long tokens) {}

    private final UrlRepository urls;
    private final LinkEditor editor;
    private final Revocations revocations;
    private final Clock clock;

    public KeyTokens(UrlRepository urls, LinkEditor editor, Revocations revocations, Clock clock) {
        this.urls = urls;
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
        Pass pass = endWhere(link -> keyId.equals(link.creator()));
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
        return endWhere(link -> Revocations.endsTokenOf(timesByKey, link)).tokens();
    }

    private Pass endWhere(Predicate<StoredLink> wanted) {
        Instant newest = null;
        long tokens = 0;
        Position after = null;
        do {
            Page<CountedLink, Position> page = urls.page(after, Limits.STORE_CALL, clock.instant());
            for (StoredLink link :
                    page.items().stream().map(CountedLink::link).filter(wanted).toList()) {
                newest = requireNonNullElse(newest, link.created());
                if (link.tokenHash() != null && editor.endToken(link.code(), requireNonNull(link.creator()))) {
                    tokens++;
                }
            }
            after = page.next();
        } while (after != null);
        return new Pass(newest, tokens);
    }
}
