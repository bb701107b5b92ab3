package dev.shortener.internal.manage;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Limits;
import dev.shortener.internal.access.Revocations;
import dev.shortener.internal.link.CreationClock;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Instant;

/** The tokens of the links that one key made. No store files links by their creator, so this reads them all. */
public final class KeyTokens {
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
        Instant createdUpTo = clock.instant().plus(CreationClock.MAX_LEAD);
        long links = 0;
        long tokens = 0;
        Position after = null;
        do {
            Page<CountedLink, Position> page = urls.page(after, Limits.STORE_CALL, clock.instant());
            for (CountedLink each : page.items()) {
                StoredLink link = each.link();
                if (keyId.equals(link.creator())) {
                    links++;
                    if (link.tokenHash() != null && editor.endToken(link.code(), keyId)) {
                        tokens++;
                    }
                }
            }
            after = page.next();
        } while (after != null);
        if (links == 0 && !keyExists) {
            throw new ShortenerException(Problem.NOT_FOUND, "No key has this id, and no link was made with it.");
        }
        revocations.rememberTokens(keyId, createdUpTo);
        return tokens;
    }
}
