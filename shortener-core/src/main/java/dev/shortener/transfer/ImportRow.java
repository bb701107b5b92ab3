package dev.shortener.transfer;

import dev.shortener.code.Code;
import dev.shortener.link.LinkOptions;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A link from elsewhere.
 *
 * @param code kept exactly, even where a new custom code could not be like it; null to derive one from the rest
 * @param created null for now
 * @param visitors so far, up to ten billion
 * @param domain the name of a registered domain to put it on; null for the code's own, or else the source's or the default one
 */
public record ImportRow(
        @Nullable Code code,
        String url,
        LinkOptions options,
        @Nullable Instant created,
        long visitors,
        @Nullable String domain,
        RowSource source) {
    /** The most visitors that a row can bring. It is low enough that no file's add up to more than a store can count. */
    public static final long MAX_VISITORS = 10_000_000_000L;

    public ImportRow {
        domain = domain == null && code != null ? code.domain() : domain;
    }

    /** A row of whose source nothing is known. */
    public ImportRow(
            @Nullable Code code,
            String url,
            LinkOptions options,
            @Nullable Instant created,
            long visitors,
            @Nullable String domain) {
        this(code, url, options, created, visitors, domain, RowSource.UNKNOWN);
    }

    /** A row on its code's domain. */
    public ImportRow(@Nullable Code code, String url, LinkOptions options, @Nullable Instant created, long visitors) {
        this(code, url, options, created, visitors, null);
    }
}
