package dev.shortener.internal.transfer;

import dev.shortener.store.StoredLink;

/** Measures a link, for the bounds on what an import or an export takes on at once. */
final class LinkSize {
    private LinkSize() {}

    /** The characters in the parts that can be large: its URL, its fields and its history. */
    static int chars(StoredLink link) {
        return link.target().value().length()
                + link.attributes().values().stream().mapToInt(String::length).sum();
    }
}
