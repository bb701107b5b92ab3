package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.Insertion.Option;
import dev.shortener.store.Lookup;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.UrlRepository.Inserted;
import java.util.List;
import org.junit.jupiter.api.Test;

abstract class LetterCaseContract extends PortCalls {
    @Test
    void customCodeIsFoundAndTakenInAnyCase() {
        StoredLink link = stored(draft("Sale").custom());

        assertThat(find("Sale")).isEqualTo(found(link, 0));
        assertThat(find("sALE")).isEqualTo(new Lookup(null, List.of(link.code()), List.of()));
        assertThat(find("sale").twins()).containsExactly(link.code());
        assertThat(insert(draft("sale").custom())).isEqualTo(Inserted.TAKEN);
    }

    @Test
    void lowerCaseCustomCodeIsATwinToo() {
        StoredLink link = stored(draft("sale").custom());

        assertThat(find("SALE").twins()).containsExactly(link.code());
        assertThat(insert(draft("Sale").custom())).isEqualTo(Inserted.TAKEN);
    }

    @Test
    void generatedCodeNeitherHasNorIsATwin() {
        stored(draft("abc"));
        assertThat(find("ABC")).isEqualTo(Lookup.NOTHING);

        stored(draft("Abc").custom());
        StoredLink generated = stored(draft("aBc"));

        assertThat(find("aBc")).isEqualTo(found(generated, 0));
        assertThat(find("ABC").twins()).containsExactly(new Code("Abc"));
    }

    @Test
    void onlyAsciiLettersHaveACase() {
        stored(draft("É").custom());

        assertThat(find("é")).isEqualTo(Lookup.NOTHING);
        assertThat(insert(draft("é").custom())).isEqualTo(Inserted.STORED);
    }

    @Test
    void twinsSideBySideStayApart() {
        StoredLink upper = stored(draft("Sale").custom());
        StoredLink lower = stored(draft("sale").custom().with(Option.BESIDE_TWINS));
        visit(lower, 2);
        assertThat(find("Sale")).isEqualTo(found(upper, 0));
        assertThat(find("SALE").twins()).containsExactlyInAnyOrder(upper.code(), lower.code());

        delete(upper, null);

        assertThat(find("sale")).isEqualTo(found(lower, 2));
        assertThat(find("Sale").twins()).containsExactly(lower.code());
    }

    @Test
    void removedLinkIsNoTwinButAKeptOneIs() {
        stored(draft("Gone").custom().expire(minute(10)));
        stored(draft("Kept").custom().expire(minute(10)).kept());
        now = minute(10);

        assertThat(find("gone")).isEqualTo(Lookup.NOTHING);
        assertThat(insert(draft("gone").custom())).isEqualTo(Inserted.STORED);
        sweep();
        assertThat(find("GONE").twins()).containsExactly(new Code("gone"));
        assertThat(insert(draft("kept").custom())).isEqualTo(Inserted.TAKEN);
    }

    @Test
    void generatedLinkInARemovedCustomOnesPlaceIsNoTwin() {
        stored(draft("Sale").custom().expire(minute(10)));
        now = minute(10);

        stored(draft("Sale"));

        assertThat(find("sale")).isEqualTo(Lookup.NOTHING);
    }

    @Test
    void twinOutlivesAShorterLivedOne() {
        StoredLink lasting = edited(
                stored(draft("Sale").custom().expire(minute(5))), draft("Sale").custom());
        stored(draft("sale").custom().expire(minute(10)).with(Option.BESIDE_TWINS));
        now = minute(10);
        sweep();

        assertThat(find("SALE").twins()).containsExactly(lasting.code());
    }

    @Test
    void oneOfManySpellingsWinsARace() {
        List<Store> instances = instances();
        List<String> spellings = List.of("abc", "Abc", "aBc", "abC", "ABc", "AbC", "aBC", "ABC");

        List<Inserted> results = race(
                spellings.size(),
                thread -> instances
                        .get(thread % 2)
                        .urls()
                        .insert(List.of(draft(spellings.get(thread)).custom().insertion()), now)
                        .get(0));

        assertThat(results).containsOnlyOnce(Inserted.STORED).containsOnly(Inserted.STORED, Inserted.TAKEN);
    }
}
