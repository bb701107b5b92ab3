package dev.shortener;

import dev.shortener.store.SearchRepository;
import dev.shortener.store.SearchRepository.Hits;
import dev.shortener.store.SearchRepository.Rank;
import dev.shortener.store.SearchRepository.Walk;
import dev.shortener.store.Store;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real store's search, which records its walks and lets a test act during each. */
final class WatchedSearch implements SearchRepository {
    final List<Walk> walks = new ArrayList<>();
    Runnable duringWalk = () -> {};

    /** Places that come after those of the store's ranking. */
    final List<Rank> outdated = new ArrayList<>();

    private final SearchRepository real;

    WatchedSearch(Store store) {
        this.real = store.search().orElseThrow();
    }

    /** The store with another search, or with none. */
    static Store replacingSearch(Store store, @Nullable SearchRepository search) {
        return (Store) Proxy.newProxyInstance(
                Store.class.getClassLoader(),
                new Class<?>[] {Store.class},
                (proxy, method, args) ->
                        method.getName().equals("search") ? Optional.ofNullable(search) : method.invoke(store, args));
    }

    @Override
    public Hits walk(Walk walk, Instant now) {
        walks.add(walk);
        duringWalk.run();
        return real.walk(walk, now);
    }

    @Override
    public List<Rank> ranking(@Nullable Rank after, boolean fewestFirst, int limit) {
        return Stream.concat(real.ranking(after, fewestFirst, limit).stream(), outdated.stream())
                .toList();
    }
}
