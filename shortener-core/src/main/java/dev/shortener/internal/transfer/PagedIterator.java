package dev.shortener.internal.transfer;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Iterates over pages, each of which is read only when it is reached and says how to read the next. */
final class PagedIterator<T> implements Iterator<T> {
    /** Some items, and what follows them; null at the end. */
    record Part<T>(List<? extends T> items, @Nullable Supplier<Part<T>> rest) {}

    private Iterator<? extends T> items = Collections.emptyIterator();
    private @Nullable Supplier<Part<T>> rest;

    PagedIterator(Supplier<Part<T>> first) {
        this.rest = first;
    }

    @Override
    public boolean hasNext() {
        while (!items.hasNext() && rest != null) {
            Part<T> part = rest.get();
            items = part.items().iterator();
            rest = part.rest();
        }
        return items.hasNext();
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return items.next();
    }
}
