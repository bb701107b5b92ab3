package dev.shortener.internal.index;

import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.store.Lookup;
import dev.shortener.store.Store;
import dev.shortener.store.UrlRepository;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Looks up codes of any partitions, in order. It reads lazily, so a caller that stops early saves most of the work. */
public final class OrderedLookups implements Iterator<Lookup> {

    /** The codes of one partition that are not looked up yet, and the results that the caller has not taken. */
    private record Pending(Deque<Code> codes, Deque<Lookup> found) {}

    private final Iterator<Code> rest;
    private final ToIntFunction<Code> partitionOf;
    private final Function<List<Code>, List<Lookup>> findFirst;
    private final Map<Integer, Pending> pending = new HashMap<>();

    /** Looks the codes up through a function that keeps the contract of {@link UrlRepository#findFirst}. */
    public OrderedLookups(
            List<Code> codes, ToIntFunction<Code> partitionOf, Function<List<Code>, List<Lookup>> findFirst) {
        this.rest = codes.iterator();
        this.partitionOf = partitionOf;
        this.findFirst = findFirst;
        codes.forEach(code -> pendingOf(code).codes().add(code));
    }

    public static OrderedLookups of(List<Code> codes, Store store, Instant now) {
        return new OrderedLookups(
                codes, store::partitionOf, some -> store.urls().findFirst(some, now));
    }

    @Override
    public boolean hasNext() {
        return rest.hasNext();
    }

    @Override
    public Lookup next() {
        Pending partition = pendingOf(rest.next());
        if (partition.found().isEmpty()) {
            for (Lookup lookup : findFirst.apply(
                    partition.codes().stream().limit(Limits.STORE_CALL).toList())) {
                partition.codes().remove();
                partition.found().add(lookup);
            }
        }
        return partition.found().remove();
    }

    private Pending pendingOf(Code code) {
        return pending.computeIfAbsent(
                partitionOf.applyAsInt(code), absent -> new Pending(new ArrayDeque<>(), new ArrayDeque<>()));
    }
}
