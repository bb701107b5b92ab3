package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.SearchRepository.Hit;
import dev.shortener.store.SearchRepository.Hits;
import dev.shortener.store.SearchRepository.Walk;
import dev.shortener.store.StoredLink;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

abstract class SearchContract extends PortCalls {
    private static final List<String> NO_WORDS = List.of();

    @BeforeEach
    final void needsSearch() {
        assumePort(store.search(), "search");
    }

    @Test
    void emptyStoreHasACompleteIndexAndNoHits() {
        assertThat(step(new Walk(term("red"), NO_WORDS, null, false, 10, 10)))
                .isEqualTo(new Hits(List.of(), null, true));
        assertThat(store.search().orElseThrow().buildIndex(10, now)).isFalse();
    }

    @Test
    void termsFollowEditsAndDeletes() {
        StoredLink one = stored(tagged(draft("one"), "red"));
        StoredLink two = stored(tagged(draft("two"), "red"));
        assertThat(withTag("red")).containsExactly("two", "one");

        edited(one, tagged(draft("one"), "blue"));
        assertThat(withTag("red")).containsExactly("two");
        assertThat(withTag("blue")).containsExactly("one");

        delete(edited(two, tagged(draft("two").target("https://example.org/"), "red")), null);
        stored(draft("two"));
        assertThat(withTag("red")).isEmpty();
    }

    @Test
    void refusedWritesLeaveTheTermsAsTheyAre() {
        StoredLink stale = stored(tagged(draft("one"), "red"));
        edited(stale, tagged(draft("one"), "blue"));

        replace(stale, tagged(draft("one"), "green").link(), null);
        delete(stale, null);
        insert(tagged(draft("one"), "green"));

        assertThat(withTag("blue")).containsExactly("one");
        assertThat(withTag("green")).isEmpty();
    }

    @Test
    void textFollowsEdits() {
        StoredLink link =
                stored(draft("Code").target("https://example.com/Caf%C3%A9").attributes(Map.of("title", "Grüße")));
        assertThat(withWords("code", "cafe", "caf%c3", "grusse")).containsExactly("Code");
        assertThat(withWords("cafe", "tea")).isEmpty();

        edited(link, draft("Code").target("https://example.com/tea"));
        assertThat(withWords("code", "tea")).containsExactly("Code");
        assertThat(withWords("cafe")).isEmpty();
        assertThat(withWords("grusse")).isEmpty();
    }

    @Test
    void wordsAreNoPatterns() {
        List<StoredLink> links = stored(AWKWARD.stream().map(this::draft));

        for (String word : List.of("%s%_", "_", "*?[x]", "'\"\\", "\\", "(a", "{a}", "#", "b.c", "😀")) {
            assertThat(withWords(word))
                    .as(word)
                    .containsExactlyInAnyOrderElementsOf(links.stream()
                            .map(link -> link.code().value())
                            .filter(code -> code.contains(word))
                            .toList());
        }
    }

    @Test
    void expiryHidesALinkUnlessItIsKeptBeforeAndAfterASweep() {
        stored(tagged(draft("gone"), "red").expire(minute(10)));
        StoredLink kept = stored(tagged(draft("kept"), "red").expire(minute(10)).kept());
        StoredLink live = stored(tagged(draft("live"), "red").expire(minute(20)));
        visit(kept, OVER_32_BITS);
        List<Hit> expected =
                List.of(new Hit(Position.of(live), 0, false), new Hit(Position.of(kept), OVER_32_BITS, true));

        now = minute(10);
        assertThat(hits(term("red"), NO_WORDS, false, 1)).isEqualTo(expected);
        assertThat(hits(null, List.of("red"), false, 1)).isEqualTo(expected);
        sweep();
        assertThat(hits(term("red"), NO_WORDS, false, 1)).isEqualTo(expected);
        assertThat(hits(null, NO_WORDS, false, 1)).isEqualTo(expected);
    }

    /** An import can give the new link the very time of the old one. */
    @Test
    void codeThatIsUsedAgainInheritsNoTermAndLosesNoneToTheSweep() {
        stored(Stream.of("later", "same").map(code -> tagged(draft(code), "red").expire(minute(10))));
        now = minute(10);
        stored(tagged(new Draft(new Code("later"), now), "blue"));
        stored(tagged(draft("same"), "blue"));

        assertThat(withTag("red")).isEmpty();
        sweep();
        assertThat(withTag("red")).isEmpty();
        assertThat(withTag("blue")).containsExactly("later", "same");
    }

    @Test
    void linksOfOneMicrosecondComeInByteOrderBothWays() {
        List<Position> oldestFirst = stored(IntStream.range(0, AWKWARD.size())
                        .mapToObj(i -> new Draft(
                                new Code(AWKWARD.get(i), i % 5 == 0 ? "go.example" : null), minute(i % 7 / 6)))
                        .map(draft -> tagged(draft, "red")))
                .stream()
                .map(Position::of)
                .sorted()
                .toList();
        List<Position> newestFirst =
                oldestFirst.stream().sorted(Comparator.reverseOrder()).toList();

        for (String term : Arrays.asList(null, term("red"))) {
            for (List<String> words : List.of(NO_WORDS, List.of("red"))) {
                assertThat(hits(term, words, true, 4)).map(Hit::position).isEqualTo(oldestFirst);
                assertThat(hits(term, words, false, 4)).map(Hit::position).isEqualTo(newestFirst);
            }
        }
    }

    @Test
    void walkGoesOnFromAPositionThatNoLinkHas() {
        List<StoredLink> links = stored(Stream.of("a", "c").map(code -> tagged(draft(code), "red")));
        Position between = Position.of(draft("b").link());

        assertThat(step(new Walk(term("red"), NO_WORDS, between, false, 5, 5)).items())
                .map(Hit::position)
                .containsExactly(Position.of(links.get(0)));
        assertThat(step(new Walk(term("red"), NO_WORDS, between, true, 5, 5)).items())
                .map(Hit::position)
                .containsExactly(Position.of(links.get(1)));
    }

    @Test
    void stepLooksOnlyAsFarAsItsReachAndWithATermOnlyAtThatTermsLinks() {
        Position oldest = Position.of(stored(tagged(new Draft(new Code("oldest"), minute(-1)), "red")));
        stored(IntStream.range(0, 600).mapToObj(i -> draft("c" + i)));

        Hits byWord = step(new Walk(null, List.of("oldest"), null, false, 10, 100));
        assertThat(byWord.items()).isEmpty();
        assertThat(byWord.next()).isGreaterThan(oldest);
        assertThat(hits(null, List.of("oldest"), false, 100)).map(Hit::position).containsExactly(oldest);

        assertThat(step(new Walk(term("red"), List.of("oldest"), null, false, 10, 100)))
                .isEqualTo(new Hits(List.of(new Hit(oldest, 0, false)), null, true));
    }

    private static Draft tagged(Draft draft, String tag) {
        return draft.attributes(Map.of("tags", tag));
    }

    /** A host of one label has no term, so the tag's is the only one. */
    private String term(String tag) {
        return SearchRepository.termsOf(
                        tagged(draft("any"), tag).target("https://localhost/").link())
                .iterator()
                .next();
    }

    private List<String> withTag(String tag) {
        return codes(hits(term(tag), NO_WORDS, false, 10));
    }

    private List<String> withWords(String... words) {
        return codes(hits(null, List.of(words), false, 30));
    }

    private static List<String> codes(List<Hit> hits) {
        return hits.stream().map(hit -> hit.position().code().value()).toList();
    }

    /** All of a walk, in steps of this limit and reach. */
    private List<Hit> hits(@Nullable String term, List<String> words, boolean oldestFirst, int size) {
        return walk((@Nullable Position after) -> {
            Hits hits = step(new Walk(term, words, after, oldestFirst, size, size));
            assertThat(hits.indexed()).isTrue();
            assertThat(hits.items()).hasSizeLessThanOrEqualTo(size);
            return new Page<>(hits.items(), hits.next());
        });
    }

    private Hits step(Walk walk) {
        return store.search().orElseThrow().walk(walk, now);
    }
}
