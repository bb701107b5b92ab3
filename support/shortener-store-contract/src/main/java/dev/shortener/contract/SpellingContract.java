package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Lookup;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredLink;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Text is compared exactly. A database's default collation often does not do so. */
abstract class SpellingContract extends PortCalls {
    /** Some collation takes each of these for another. */
    private static final List<String> ALIKE =
            List.of("cafe", "Cafe", "café", "cafe\u0301", "cafe ", "cafe  ", "ｃafe", "ss", "ß", "😀", "😁", "?", "??");

    @Test
    void codesThatDifferByCaseAccentOrTrailingSpaceAreDifferentLinks() {
        List<StoredLink> links = stored(ALIKE.stream().map(code -> draft(code).target("https://example.com/😀/é")));
        for (int i = 0; i < links.size(); i++) {
            visit(links.get(i), i + 1);
        }

        for (int i = 0; i < links.size(); i++) {
            assertThat(find(ALIKE.get(i))).isEqualTo(found(links.get(i), i + 1));
            assertThat(read(links.get(i))).isEqualTo(visited(i + 1));
        }
        assertThat(listed(2)).containsExactlyInAnyOrderElementsOf(links);
    }

    @Test
    void customCodeIsNoTwinOfOneWithAnAccentOrATrailingSpace() {
        stored(draft("Cafe").custom());

        assertThat(List.of("café", "cafe ", "cafe\u0301")).map(this::find).containsOnly(Lookup.NOTHING);
    }

    @Test
    void tagsAndNamesThatAreAlikeAreCountedApart() {
        StoredLink link = stored(draft("a"));
        Map<Row, Long> rows =
                ALIKE.stream().collect(Collectors.toMap(name -> new Row(Dimension.BROWSER, name), name -> 1L));

        count(tally(link, ALIKE.size(), rows, ALIKE.toArray(String[]::new)));

        assertThat(read(link).rows()).isEqualTo(rows);
        assertThat(ALIKE)
                .allSatisfy(tag -> assertThat(read(Scope.tag(tag)).rows()).isEqualTo(rows));
    }

    @Test
    void longestCodeOfWideCharactersSurvives() {
        Code code = new Code("界".repeat(Code.MAX_LENGTH), "brand.example");
        StoredLink link = stored(draft(code).custom());

        assertThat(find(code)).isEqualTo(found(link, 0));
    }

    /** PostgreSQL's text cannot hold a NUL, and a stranger can put one into what is looked up. */
    @Test
    void nulInALookUpFindsNothing() {
        visit(stored(draft("a")), 1, "a");
        store.meta().put("a", "value");

        assertThat(store.keys().find("a\0")).isEmpty();
        assertThat(store.meta().get("a\0")).isEmpty();
        assertThat(read(Scope.tag("a\0"))).isEqualTo(Counts.NONE);
        assertThat(store.stats().tags("a\0", 10)).isEmpty();
    }

    @Test
    void nulInTheNameOfARecordFindsNothing() {
        assumePort(store.records(), "records");

        assertThat(store.records().orElseThrow().find("kind", List.of("a\0"), now))
                .isEmpty();
    }
}
