package dev.shortener.internal.manage;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.LinkHistory;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.routing.RuleMatcher;
import dev.shortener.internal.stats.StatsReader;
import dev.shortener.internal.work.Futures;
import dev.shortener.link.Change;
import dev.shortener.link.Condition;
import dev.shortener.link.Link;
import dev.shortener.link.LinkInfo;
import dev.shortener.link.Rule;
import dev.shortener.link.Target;
import dev.shortener.link.Variant;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Scope;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads single links, as far as a caller has the right to. */
public final class LinkReader {
    private final BatchedLinks links;
    private final LinkViews views;
    private final StatsReader stats;
    private final Clock clock;

    public LinkReader(BatchedLinks links, LinkViews views, StatsReader stats, Clock clock) {
        this.links = links;
        this.views = views;
        this.stats = stats;
        this.clock = clock;
    }

    public Link get(Code code, Rights rights) {
        return latest(rights.readable(code));
    }

    /** For the reply to an edit, which must not fail once the edit is stored. */
    Link withLatestVisitors(CountedLink found) {
        try {
            return latest(found);
        } catch (StoreUnavailableException e) {
            return views.of(found);
        }
    }

    /** If the link has just been deleted, it keeps the visitors that it was found with. */
    private Link latest(CountedLink found) {
        long visitors = stats.visitors(Scope.link(found.link().code()));
        return views.of(new CountedLink(found.link(), Math.max(found.visitors(), visitors)));
    }

    public List<Change> history(Code code, Rights rights) {
        return LinkHistory.of(rights.readable(code).link());
    }

    /** The target is left out for a stranger, unless a plain visit would reveal it anyway. */
    public Optional<LinkInfo> info(Code code, Rights rights) {
        if (!rights.readsPublic()) {
            rights.requireMayRead(code);
        }
        return findLive(code).map(found -> {
            if (!rights.readsPublic()) {
                rights.requireRead(found.link());
            }
            Link link = views.of(found);
            boolean open = link.state() == Link.State.ACTIVE
                    && !new StoredFields(link.values()).isGuarded()
                    && !isBehindTimedRule(link);
            boolean reads = rights.reads(found.link());
            return stats.info(link, open || reads, otherTargets(link, reads));
        });
    }

    /** Whether a rule on time alone takes every visit for now, as a teaser does before a launch. */
    private boolean isBehindTimedRule(Link link) {
        List<Rule> timed = link.values().rules().stream()
                .filter(rule -> rule.when().traits().isEmpty())
                .toList();
        return new RuleMatcher(Visit.of(link.code().value(), Visitor.probe()), clock.millis()).firstMatch(timed) >= 0;
    }

    /** Any visitor could pose as another kind, but could not guess a rule's query or skip to its time. */
    private static List<Target> otherTargets(Link link, boolean withSecrets) {
        Stream<String> ofRules = link.values().rules().stream()
                .filter(rule -> withSecrets
                        || rule.when().equals(new Condition(rule.when().traits(), Map.of(), null, null)))
                .map(Rule::url);
        return Stream.concat(ofRules, link.values().split().stream().map(Variant::url))
                .map(Target::new)
                .filter(target -> !target.equals(link.target()))
                .distinct()
                .toList();
    }

    public Optional<String> shortUrl(Code code) {
        return findLive(code).map(found -> views.of(found).shortUrl());
    }

    private Optional<CountedLink> findLive(Code code) {
        return Optional.ofNullable(Futures.await(links.findSpelt(code.domain(), code.value()))
                        .link())
                .filter(found -> !found.link().isExpiredAt(clock.instant()));
    }
}
