package dev.shortener.link;

import dev.shortener.code.Code;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What anyone who may read can learn about a link.
 *
 * @param target null where the link gives it only to a counted visit and the caller has no right to the link
 * @param expire null for never
 * @param browsers the names of its visitors' browsers, sorted
 * @param varies whether rules or a split choose where a visitor goes; false where {@code target} is null
 * @param otherTargets where they can lead. A caller with no right to the link gets none from a rule that depends on the
 *     query or the time, which may be a secret
 */
public record LinkInfo(
        Code code,
        @Nullable Target target,
        Instant created,
        @Nullable Instant expire,
        long visitors,
        long uniqueVisitors,
        List<String> browsers,
        boolean varies,
        List<Target> otherTargets) {
    public LinkInfo {
        browsers = List.copyOf(browsers);
        otherTargets = List.copyOf(otherTargets);
    }

    /** Of a link that has one target. */
    public LinkInfo(
            Code code,
            @Nullable Target target,
            Instant created,
            @Nullable Instant expire,
            long visitors,
            long uniqueVisitors,
            List<String> browsers) {
        this(code, target, created, expire, visitors, uniqueVisitors, browsers, false, List.of());
    }
}
