package dev.shortener.internal.link;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.code.Code;
import dev.shortener.internal.target.ForwardedPath;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the link that a path leads to, where that may be a link which forwards the paths below its code. */
public final class ForwardingLinks {
    /** The most segments in a forwarding link's code, and so the most extra look-ups that a path can cost. */
    static final int MAX_SEGMENTS = 4;

    /**
     * What a path led to.
     *
     * @param rest {@link ForwardedPath#NONE} unless the link was found by a part of the path
     */
    public record Found(Lookup lookup, ForwardedPath rest) {
        public boolean isForwarded() {
            return !rest.equals(ForwardedPath.NONE);
        }
    }

    private final BatchedLinks links;
    private final ForwardingFilter filter;

    public ForwardingLinks(BatchedLinks links, ForwardingFilter filter) {
        this.links = links;
        this.filter = filter;
    }

    /**
     * A code that spells the whole path comes first, also one that has only a tombstone left. Next is the forwarding link
     * with the longest code that the path starts with.
     */
    public CompletableFuture<Found> find(@Nullable String domain, Visit visit) {
        CompletableFuture<Lookup> spelt = links.findSpelt(domain, visit.code());
        if (visit.code().indexOf('/') < 0) {
            return spelt.thenApply(lookup -> new Found(lookup, ForwardedPath.NONE));
        }
        return spelt.thenCombine(
                forwarder(domain, visit),
                (lookup, forwarding) -> forwarding
                        .filter(found -> !spellsWhole(lookup, visit.code()))
                        .orElseGet(() -> new Found(lookup, ForwardedPath.NONE)));
    }

    /** The link that a path with a {@code +} at its end asks to see. There is none if a link has, or forwards, that path. */
    public CompletableFuture<Optional<Code>> previewed(@Nullable String domain, Visit visit) {
        String path = visit.code();
        if (!path.endsWith("+")) {
            return completedFuture(Optional.empty());
        }
        return links.findInAnyCase(domain, path)
                .thenCombine(
                        find(domain, Visit.of(path.substring(0, path.length() - 1), visit.visitor())),
                        (exact, found) ->
                                exact.link() != null || !exact.tombstones().isEmpty() || found.isForwarded()
                                        ? Optional.empty()
                                        : Optional.ofNullable(found.lookup().link())
                                                .map(each -> each.link().code()));
    }

    /** The link that would forward a visit to this code if no link had it. */
    public CompletableFuture<Optional<StoredLink>> above(Code code) {
        if (code.value().indexOf('/') < 0) {
            return completedFuture(Optional.empty());
        }
        return forwarder(code.domain(), Visit.of(code.value(), Visitor.probe()))
                .thenApply(found -> found.map(each -> each.lookup().link()).map(CountedLink::link));
    }

    private CompletableFuture<Optional<Found>> forwarder(@Nullable String domain, Visit visit) {
        return filter.mayForward(domain, visit.code())
                .thenCompose(may -> may ? longest(domain, ForwardedPath.of(visit)) : completedFuture(Optional.empty()));
    }

    /** Asks for all the path's beginnings at once, so that they share a call to the store. */
    private CompletableFuture<Optional<Found>> longest(@Nullable String domain, ForwardedPath path) {
        CompletableFuture<Optional<Found>> best = completedFuture(Optional.empty());
        for (int count = 1; count <= MAX_SEGMENTS; count++) {
            int segments = count;
            Optional<String> head = path.head(segments);
            if (head.isPresent()) {
                best = best.thenCombine(
                        links.findInAnyCase(domain, head.get()),
                        (shorter, lookup) -> forwards(lookup)
                                ? Optional.of(new Found(lookup, path.tail(segments)))
                                : shorter.filter(found -> mayInherit(found, lookup.tombstones())));
            }
        }
        return best;
    }

    private static boolean forwards(Lookup lookup) {
        CountedLink found = lookup.link();
        return found != null && StoredFields.forwardsPath(found.link());
    }

    /** A removed link may have forwarded paths too, and its visitors must not fall to a link that someone else made. */
    private static boolean mayInherit(Found shorter, List<Tombstone> removed) {
        String creator = requireNonNull(shorter.lookup().link()).link().creator();
        return removed.stream().allMatch(gone -> Objects.equals(gone.creator(), creator));
    }

    /** The forgiving look-up drops much that a forwarding link must pass on, such as the end of {@code C++} or an emoji. */
    private static boolean spellsWhole(Lookup lookup, String path) {
        CountedLink found = lookup.link();
        Stream<Code> codes = found == null
                ? lookup.tombstones().stream().map(Tombstone::code)
                : Stream.of(found.link().code());
        return codes.anyMatch(code -> segments(code.value()) >= segments(path) && Spellings.isInSentence(code, path));
    }

    /** Slashes at the end add none. */
    static long segments(String path) {
        int end = path.length();
        while (end > 0 && path.charAt(end - 1) == '/') {
            end--;
        }
        return 1 + path.chars().limit(end).filter(c -> c == '/').count();
    }
}
