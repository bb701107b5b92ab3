package dev.shortener.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Splits long work over several calls to a store, so that none takes long. */
public final class Slices {
    private Slices() {}

    /**
     * Offers the items to {@code step}, up to {@code size} at a time, until each has its result.
     *
     * @param step gives the results of the first items that it is offered, at least one
     */
    public static <T, R> List<R> map(List<T> items, int size, Function<List<T>, List<R>> step) {
        List<R> results = new ArrayList<>(items.size());
        while (results.size() < items.size()) {
            results.addAll(step.apply(items.subList(results.size(), Math.min(results.size() + size, items.size()))));
        }
        return results;
    }

    /** Splits the items into consecutive lists of at most {@code size}. */
    public static <T> List<List<T>> of(List<T> items, int size) {
        List<List<T>> slices = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
            slices.add(items.subList(from, Math.min(from + size, items.size())));
        }
        return slices;
    }
}
