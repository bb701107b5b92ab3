package dev.shortener.internal.stats;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Cursors;
import dev.shortener.internal.DomainTags;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Secret;
import dev.shortener.internal.journal.Backlog;
import dev.shortener.internal.journal.Journals;
import dev.shortener.stats.TagCount;
import dev.shortener.stats.TagPage;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Lists tags with their visitors, and removes them. Callers never see the {@link DomainTags}. */
public final class TagReader {

    private static final long PAGE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final StatsRepository stats;
    private final Journals journals;
    private final ScopeCounts counts;
    private final Cursors cursors;

    public TagReader(StatsRepository stats, Journals journals, ScopeCounts counts, Secret secret) {
        this.stats = stats;
        this.journals = journals;
        this.counts = counts;
        this.cursors = new Cursors(secret, "tags");
    }

    /** A page of tags, each with its visitors on these domains, which are named as in a {@link ReportTopic}. */
    public TagPage list(int limit, @Nullable String cursor, @Nullable Set<String> domains) {
        Limits.requirePageSize(limit);
        String after = cursor == null || cursor.isEmpty() ? DomainTags.AFTER_ALL : cursors.open(cursor);
        return journals.read(
                backlog -> domains == null ? pageOfAll(after, limit, backlog) : pageOn(domains, after, limit, backlog));
    }

    /** Visits that are still in a journal would bring the tag back, so they are folded first. */
    public void remove(String tag) {
        journals.catchUp();
        try {
            counts.domainTagsOf(tag, Backlog.NONE).forEach(ofDomain -> stats.removeTag(ofDomain.tag()));
            stats.removeTag(tag);
        } catch (UnsupportedOperationException e) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "This store cannot remove tags.");
        }
    }

    private TagPage pageOfAll(String after, int limit, Backlog backlog) {
        List<TagCount> tags = counts.tags(after, limit, backlog);
        String last = tags.size() < limit ? null : tags.get(limit - 1).tag();
        return new TagPage(tags, last == null || counts.tags(last, 1, backlog).isEmpty() ? null : cursors.seal(last));
    }

    /** Passes over the tags that have no visitors there, so that neither a page nor its cursor tells of other domains' tags. */
    private TagPage pageOn(Set<String> domains, String after, int limit, Backlog backlog) {
        long began = System.nanoTime();
        List<TagCount> found = new ArrayList<>();
        String reached = after;
        do {
            List<TagCount> some = counts.tags(reached, Limits.STORE_CALL, backlog);
            for (TagCount each : some) {
                long visitors = counts.read(Scope.tag(each.tag()), domains, Set.of(), backlog)
                        .visitors();
                if (visitors > 0 && found.size() == limit) {
                    return new TagPage(found, cursors.seal(found.get(limit - 1).tag()));
                }
                if (visitors > 0) {
                    found.add(new TagCount(each.tag(), visitors));
                }
                reached = each.tag();
            }
            if (some.size() < Limits.STORE_CALL) {
                return new TagPage(found, null);
            }
        } while (System.nanoTime() - began < PAGE_NANOS);
        return new TagPage(found, cursors.seal(reached));
    }
}
