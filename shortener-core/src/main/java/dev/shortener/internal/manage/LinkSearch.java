package dev.shortener.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.shortener.code.Code;
import dev.shortener.internal.Cursors;
import dev.shortener.internal.Secret;
import dev.shortener.internal.TextBudget;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.journal.Backlog;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists links newest first. A filter reads a bounded stretch of them for each page, and the cursor says how far. */
public final class LinkSearch {
    private static final int MAX_CALLS = 20;
    private static final int STRETCH = 250;

    private final UrlRepository urls;
    private final Journals journals;
    private final LinkViews views;
    private final DomainRegistry domains;
    private final Cursors cursors;
    private final Clock clock;

    public LinkSearch(
            UrlRepository urls,
            Journals journals,
            LinkViews views,
            DomainRegistry domains,
            Secret secret,
            Clock clock) {
        this.journals = journals;
        this.cursors = new Cursors(secret, "links");
        this.urls = urls;
        this.views = views;
        this.domains = domains;
        this.clock = clock;
    }

    public LinkPage list(LinkQuery query, Rights rights) {
        return journals.read(backlog -> list(query, rights, backlog));
    }

    private LinkPage list(LinkQuery query, Rights rights, Backlog backlog) {
        String text = lower(Objects.toString(query.text(), "").strip());
        String tag = Objects.toString(query.tag(), "").strip();
        Optional<String> domainName = query.filter().domain();
        String domain = domains.require(domainName.orElse(null));
        boolean filtered = domainName.isPresent() || !text.isEmpty() || !tag.isEmpty() || !rights.readsAll();
        int stretch = filtered ? STRETCH : Math.min(query.limit(), STRETCH);
        String cursor = query.cursor();
        Position after = cursor == null || cursor.isEmpty() ? null : position(cursor);
        List<Link> found = new ArrayList<>();
        TextBudget reply = TextBudget.ofReply();
        int calls = 0;
        do {
            Page<CountedLink, Position> page = urls.page(after, stretch, clock.instant());
            for (CountedLink each : page.items()) {
                Link link = views.of(backlog.addTo(each));
                if (rights.reads(each.link())
                        && (domainName.isEmpty()
                                || Objects.equals(domain, link.code().domain()))
                        && (tag.isEmpty() || link.tags().contains(tag))
                        && mentions(link, text)) {
                    if (found.size() == query.limit() || !reply.hasRoom()) {
                        return new LinkPage(found, cursor(requireNonNull(after)));
                    }
                    found.add(link);
                    reply.spend(link);
                }
                after = Position.of(each.link());
            }
            after = page.next();
            calls++;
        } while (after != null && found.size() < query.limit() && calls < MAX_CALLS);
        return new LinkPage(found, after == null ? null : cursor(after));
    }

    private static boolean mentions(Link link, String text) {
        if (text.isEmpty() || lower(link.shortUrl()).equals(text)) {
            return true;
        }
        return Stream.concat(
                        Stream.of(link.code().value(), link.target().value(), Objects.toString(link.title(), "")),
                        link.tags().stream())
                .anyMatch(field -> lower(field).contains(text));
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private String cursor(Position position) {
        return cursors.seal(position.created() + " " + position.code().key());
    }

    private Position position(String cursor) {
        String[] parts = cursors.open(cursor).split(" ", 2);
        return new Position(Instant.parse(parts[0]), Code.ofKey(parts[1]));
    }
}
