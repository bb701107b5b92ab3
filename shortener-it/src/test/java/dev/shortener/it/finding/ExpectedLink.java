package dev.shortener.it.finding;

import dev.shortener.code.Code;
import dev.shortener.link.Link;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkQuery;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a link should be like, and which queries should find it. It shares no logic with the product. */
final class ExpectedLink {
    static final String BLOCKED_HOST = "blocked.example";

    final Code code;
    final Instant created;

    @Nullable
    String creator;

    String host = "";
    String title = "";
    List<String> tags = List.of();

    @Nullable
    Instant expire;

    @Nullable
    Instant startsAt;

    long maxVisits;
    boolean kept;
    boolean disabled;
    long visitors;

    ExpectedLink(Code code, Instant created, @Nullable String creator) {
        this.code = code;
        this.created = created;
        this.creator = creator;
    }

    String target() {
        return "https://" + host + "/page";
    }

    boolean hasExpired(Instant now) {
        return expire != null && !expire.isAfter(now);
    }

    Link.State state(Instant now) {
        if (disabled) {
            return Link.State.DISABLED;
        }
        if (host.equals(BLOCKED_HOST)) {
            return Link.State.BLOCKED;
        }
        if (hasExpired(now)) {
            return Link.State.EXPIRED;
        }
        if (startsAt != null && startsAt.isAfter(now)) {
            return Link.State.NOT_STARTED;
        }
        return maxVisits > 0 && visitors >= maxVisits ? Link.State.USED_UP : Link.State.ACTIVE;
    }

    boolean isFoundBy(LinkQuery query, Instant now) {
        LinkFilter filter = query.filter();
        LocalDate day = LocalDate.ofInstant(created, Population.ZONE);
        String text = String.join(" ", code.value(), target(), title, String.join(" ", tags));
        return (query.text() == null || Stream.of(query.text().split(" ", -1)).allMatch(text::contains))
                && (query.tag() == null || tags.contains(query.tag()))
                && filter.creator().stream().allMatch(id -> id.equals(creator))
                && filter.domain().stream().allMatch(Objects.toString(code.domain(), Population.DEFAULT_DOMAIN)::equals)
                && filter.host().stream().allMatch(name -> ("." + host).endsWith("." + name))
                && filter.state().stream().allMatch(state(now)::equals)
                && filter.from().stream().noneMatch(day::isBefore)
                && filter.to().stream().noneMatch(day::isAfter);
    }
}
