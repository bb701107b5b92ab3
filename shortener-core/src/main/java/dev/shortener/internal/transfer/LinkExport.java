package dev.shortener.internal.transfer;

import dev.shortener.internal.Limits;
import dev.shortener.internal.StoreWatch;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.journal.StatsReading;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.transfer.PagedIterator.Part;
import dev.shortener.link.Link;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.util.Iterator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads all of a store's links as callers see them, a page at a time. */
public final class LinkExport {
    /** What one export keeps from page to page. */
    private record Run(StoreWatch.Identity store, StatsReading reading, UnaryOperator<Link> finish) {}

    private final UrlRepository urls;
    private final Journals journals;
    private final StoreWatch watch;
    private final LinkViews views;
    private final Clock clock;

    public LinkExport(UrlRepository urls, Journals journals, StoreWatch watch, LinkViews views, Clock clock) {
        this.urls = urls;
        this.journals = journals;
        this.watch = watch;
        this.views = views;
        this.clock = clock;
    }

    /** The links, newest first, each passed through {@code finish}. */
    public Iterator<Link> all(UnaryOperator<Link> finish) {
        return new PagedIterator<>(() -> after(null, new Run(watch.check(), journals.reading(), finish)));
    }

    private Part<Link> after(@Nullable Position after, Run run) {
        Page<CountedLink, Position> page = run.reading().read(backlog -> {
            Page<CountedLink, Position> stored = urls.page(after, Limits.STORE_CALL, clock.instant());
            return new Page<>(stored.items().stream().map(backlog::addTo).toList(), stored.next());
        });
        Position next = page.next();
        if (next == null) {
            watch.requireSame(run.store(), "export");
        }
        return new Part<>(
                page.items().stream().map(views::of).map(run.finish()).toList(),
                next == null ? null : () -> after(next, run));
    }
}
