package dev.shortener.visitor.internal;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The headers by which a browser says that it asks ahead of a click that may never come. */
public final class Prefetch {
    public static final String STANDARD_HEADER = "sec-purpose";

    /** The standard header, and those of older Chrome, Safari and Firefox. */
    public static final List<String> HEADERS = List.of(STANDARD_HEADER, "purpose", "x-purpose", "x-moz");

    private Prefetch() {}

    public static boolean isPrefetch(@Nullable String purpose) {
        return mentions(purpose, "prefetch");
    }

    public static boolean isPrefetchOrPreview(@Nullable String purpose) {
        return isPrefetch(purpose) || mentions(purpose, "preview");
    }

    private static boolean mentions(@Nullable String purpose, String word) {
        return purpose != null && purpose.toLowerCase(Locale.ROOT).contains(word);
    }
}
