package dev.shortener.internal.manage;

import dev.shortener.internal.Limits;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import dev.shortener.store.UrlRepository;
import java.time.Clock;

/** The tokens of the links that one key made. No store files links by their creator, so this reads them all. */
public final class KeyTokens {
    /**
     * What a pass over the store found.
     *
     * @param links how many links the key has made
     * @param tokens how many of those had a token until now
     */
    public record Ended(long links, long tokens) {}

    private final UrlRepository urls;
    private final LinkEditor editor;
    private final Clock clock;

    public KeyTokens(UrlRepository urls, LinkEditor editor, Clock clock) {
        this.urls = urls;
        this.editor = editor;
        this.clock = clock;
    }

    public Ended end(String keyId) {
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
        return new Ended(links, tokens);
    }
}
