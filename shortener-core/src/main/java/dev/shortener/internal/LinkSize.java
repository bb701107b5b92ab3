package dev.shortener.internal;

import dev.shortener.store.StoredLink;

/** Measures a link, for the bounds on what a read, an import or an export takes on at once. */
public final class LinkSize {
    private LinkSize() {}

    /** The characters in the parts that can be large: its URL, its fields and its history. */
    public static int chars(StoredLink link) {
        return link.target().value().length()
                + link.attributes().values().stream().mapToInt(String::length).sum();
    }
}
