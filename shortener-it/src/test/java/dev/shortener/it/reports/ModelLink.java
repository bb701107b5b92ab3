package dev.shortener.it.reports;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a link should be, from its creation until it is gone. A later link with its code is another. */
final class ModelLink {
    final Code code;
    List<String> tags = List.of();
    long limit;
    long visitors;
    boolean hasRule;
    boolean hasSplit;
    boolean keepsStats;
    Instant expire = Instant.MAX;

    ModelLink(Code code) {
        this.code = code;
    }

    boolean isExpiredAt(Instant now) {
        return !expire.isAfter(now);
    }

    boolean existsAt(Instant now) {
        return keepsStats || !isExpiredAt(now);
    }

    /** How many more people it lets through. */
    long roomAt(Instant now) {
        return isExpiredAt(now) ? 0 : limit == 0 ? Long.MAX_VALUE : Math.max(0, limit - visitors);
    }

    boolean isOn(@Nullable String domain) {
        return domain == null || domain.equals(requireNonNullElse(code.domain(), ReportContract.HOME));
    }
}
