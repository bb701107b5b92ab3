package dev.shortener.internal.link;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Alphabet;
import dev.shortener.code.Code;
import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Futures;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Insertion;
import dev.shortener.store.Lookup;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Looks links up and inserts them in batches that callers share. */
public final class BatchedLinks {
    private final Store store;
    private final GeneratedSpelling generated;
    private final ForwardingFilter filter;
    private final List<Batcher<Code, Lookup>> finders;
    private final List<Batcher<Insertion, UrlRepository.Inserted>> inserters;
    private final Batcher<Tombstone, Boolean> buriers;

    public BatchedLinks(Store store, Alphabet alphabet, ForwardingFilter filter, Clock clock, Workers workers) {
        this.store = store;
        this.generated = new GeneratedSpelling(alphabet);
        this.filter = filter;
        UrlRepository urls = store.urls();
        this.finders =
                workers.batchers("find", store.partitions(), codes -> findEachOnce(urls, codes, clock.instant()));
        this.inserters = workers.batchers("insert", store.partitions(), links -> urls.insert(links, clock.instant()));
        this.buriers = workers.batcher("bury", tombstones -> {
            urls.bury(tombstones, clock.instant());
            return Collections.nCopies(tombstones.size(), true);
        });
    }

    /** What is under exactly this code. */
    public CompletableFuture<Lookup> find(Code code) {
        return finders.get(store.partitionOf(code)).submit(code);
    }

    public CompletableFuture<UrlRepository.Inserted> insert(Insertion insertion) {
        StoredLink link = insertion.link();
        return filter.add(link)
                .thenCompose(
                        added -> inserters.get(store.partitionOf(link.code())).submit(insertion));
    }

    /** Stores the tombstone, unless its code has a link or a tombstone already. */
    public CompletableFuture<?> bury(Tombstone tombstone) {
        return buriers.submit(tombstone);
    }

    /**
     * The link with exactly this code.
     *
     * @throws ShortenerException if there is none
     */
    public CountedLink require(Code code) {
        CountedLink found = Futures.await(find(code)).link();
        if (found == null) {
            throw new ShortenerException(
                    Problem.NOT_FOUND, "No link has this code. It may have expired or been deleted.");
        }
        return found;
    }

    /**
     * Finds a code as a person spelt it: exactly, and then without what pasting leaves after it. Each reading finds
     * a custom code in any letter case. Last comes a generated code in another case, where the alphabet has only one. The
     * search stops at a spelling that has a tombstone, so that a removed link's visitors never reach a similar code.
     *
     * @return the link, or else the tombstones that stopped the search
     */
    public CompletableFuture<Lookup> findSpelt(@Nullable String domain, String spelling) {
        return findFirst(on(domain, Spellings.of(spelling)), 0, Lookup.NOTHING);
    }

    /** As {@link #findSpelt}, for text that nothing was pasted after. */
    CompletableFuture<Lookup> findInAnyCase(@Nullable String domain, String spelling) {
        return findFirst(on(domain, Spellings.whole(spelling)), 0, Lookup.NOTHING);
    }

    private static List<Code> on(@Nullable String domain, List<Code> codes) {
        return domain == null
                ? codes
                : codes.stream().map(code -> code.on(domain)).toList();
    }

    /** Looks each distinct code up once, so that many cache misses on one link cost one look-up and one copy. */
    private static List<Lookup> findEachOnce(UrlRepository urls, List<Code> codes, Instant now) {
        Map<Code, Integer> places = new LinkedHashMap<>();
        codes.forEach(code -> places.putIfAbsent(code, places.size()));
        List<Lookup> found = urls.findFirst(List.copyOf(places.keySet()), now);
        return places.size() == codes.size()
                ? found
                : codes.stream()
                        .map(code -> requireNonNull(places.get(code)))
                        .takeWhile(place -> place < found.size())
                        .map(found::get)
                        .toList();
    }

    private CompletableFuture<Lookup> findFirst(List<Code> codes, int index, Lookup earlier) {
        if (index == codes.size()) {
            return findInOtherCase(codes, earlier);
        }
        Code code = codes.get(index);
        return find(code).thenCompose(lookup -> {
            if (lookup.link() != null || lookup.tombstoneOf(code).isPresent()) {
                return completedFuture(lookup);
            }
            return lookup.twins().size() == 1
                    ? find(lookup.twins().get(0))
                    : findFirst(codes, index + 1, earlier.twins().isEmpty() ? lookup : earlier);
        });
    }

    /** Where several custom codes differ only by case, as imported ones can, none is chosen. */
    private CompletableFuture<Lookup> findInOtherCase(List<Code> codes, Lookup missed) {
        Optional<Code> code = missed.twins().isEmpty() ? generated.of(codes) : Optional.empty();
        return code.isEmpty() ? completedFuture(missed) : find(code.get());
    }
}
