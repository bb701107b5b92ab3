package dev.shortener.internal;

import dev.shortener.code.Code;
import java.util.List;
import java.util.stream.Stream;

/**
 * The tags under which the visits to other domains' links are totalled: one for the domain, and one for each real tag
 * on that domain. So every store keeps a domain's numbers as exactly and as long as a tag's, and the default domain,
 * which has what the others leave, costs nothing. A name is U+001F, the real tag if any, U+001F and the domain. It
 * sorts before every real tag, and no real tag has a control character.
 */
public final class DomainTags {

    private static final String MARK = "\u001f";

    /** Sorts after all of these tags, and before every real one. */
    public static final String AFTER_ALL = " ";

    private DomainTags() {}

    /** A link's tags, and those of its domain. */
    public static List<String> add(Code code, List<String> tags) {
        String domain = code.domain();
        return domain == null
                ? tags
                : Stream.concat(
                                tags.stream(),
                                Stream.concat(Stream.of(""), tags.stream()).map(tag -> of(tag, domain)))
                        .toList();
    }

    /** The name for a tag on a domain, or if the tag is empty, for all that domain's links. */
    public static String of(String tag, String domain) {
        return prefixOf(tag) + domain;
    }

    /** What the names for this tag begin with, on whichever domain. */
    public static String prefixOf(String tag) {
        return MARK + tag + MARK;
    }

    public static boolean isOne(String name) {
        return name.startsWith(MARK);
    }

    /** The real tag in a name that {@link #isOne}; empty for none. */
    public static String tagOf(String name) {
        return name.substring(1, name.lastIndexOf(MARK));
    }

    public static String domainOf(String name) {
        return name.substring(name.lastIndexOf(MARK) + 1);
    }
}
