package dev.shortener.store;

import dev.shortener.Experimental;
import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import dev.shortener.internal.index.LinkTerms;
import dev.shortener.internal.index.SearchText;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds links without reading them. A store files each link under its {@link #termsOf terms}, with its {@link #textOf
 * text}, in the same atomic step that writes it, and takes both away with it. The core checks the words again, so a
 * store may find too many links for them, but never too few. It counts the hits of a term without reading their links.
 */
@Experimental
public interface SearchRepository {

    /** The length of every term, which has only ASCII letters, digits, {@code -} and {@code _}. */
    int TERM_LENGTH = 10;

    /**
     * A stretch of the links of all partitions, in the order of their creation.
     *
     * @param term one that the links have; null for any
     * @param words that their text has, each as a substring; none has white space or a control character
     * @param after where the previous stretch ended; null for the first
     * @param limit the most hits, up to 1,000
     * @param reach about the most links to look at, and no less than the limit. A store may stop sooner
     */
    record Walk(
            @Nullable String term,
            List<String> words,
            @Nullable Position after,
            boolean oldestFirst,
            int limit,
            int reach) {

        /** The order of the hits. */
        public Comparator<Position> order() {
            return oldestFirst ? Comparator.naturalOrder() : Comparator.reverseOrder();
        }
    }

    /** A link that exists, with its stored visitors, and whether it has expired and is kept. */
    record Hit(Position position, long visitors, boolean expired) {}

    /**
     * What a walk found.
     *
     * @param next where it stopped; null at the end
     * @param indexed false while the index is incomplete, when the term and the words may have had no effect
     */
    record Hits(List<Hit> items, @Nullable Position next, boolean indexed) {}

    /** A place in the order of {@link StatsRepository#mostViewed}. */
    record Rank(Code code, long visitors) {

        /** Most visitors first. */
        public static final Comparator<Rank> ORDER = Comparator.comparingLong(Rank::visitors)
                .thenComparing(rank -> rank.code().key(), Text.BYTE_ORDER)
                .reversed();
    }

    /** What a link can be listed by, such as its creator or a tag. There are at most 40, and perhaps none. */
    static Set<String> termsOf(StoredLink link) {
        return LinkTerms.of(link);
    }

    /** What words are looked for in. It has no control character. */
    static String textOf(StoredLink link) {
        return SearchText.of(link);
    }

    /** Its work depends on the walk's reach alone, and with a term, counts only the links that have that term. */
    Hits walk(Walk walk, Instant now);

    /**
     * Reads on in the ranking of all partitions. It has every visited link that has not expired, and may have others.
     *
     * @param after a place, which no link need have; null to begin at the end that the direction starts from
     * @param limit at most 1,000; fewer come back only at the end
     */
    List<Rank> ranking(@Nullable Rank after, boolean fewestFirst, int limit);

    /**
     * Files some of the links that were stored before there was an index. It goes on where any instance has left off.
     *
     * @param limit about how many, in one partition
     * @return whether more are waiting
     */
    default boolean buildIndex(int limit, Instant now) {
        return false;
    }
}
