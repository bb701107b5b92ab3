package dev.shortener;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.link.Condition;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import dev.shortener.stats.Subject;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitTest extends LibraryCase {
    private static final int ADDRESSES = 10_000;
    private static final String FIRST = "https://example.com/first";
    private static final String SECOND = "https://example.com/second";

    private final Shortener shortener = start();

    @ParameterizedTest
    @CsvSource({"sale, 10.0.%d.%d", "x, 198.18.%d.%d", "spring-2027, 2001:db8:%x:%x::1"})
    void seventyToThirtyIsWithinTwoPointsOverNeighbouringAddresses(String code, String pattern) {
        create(code, split(70, 30));

        int first = Collections.frequency(goToFirst(shortener, code, pattern), true);

        assertThat(first).isBetween(6_800, 7_200);
        assertThat(shortener
                        .statistics()
                        .breakdowns(Subject.link(new Code(code)))
                        .variants())
                .containsExactly(entry("split-1", (long) first), entry("split-2", (long) ADDRESSES - first));
    }

    @Test
    void anAddressKeepsItsVariantOnEveryInstanceAndWhileThatVariantGrows() {
        create("sale", split(50, 50));
        List<Boolean> before = goToFirst(shortener, "sale", "10.0.%d.%d");
        assertThat(goToFirst(start(), "sale", "10.0.%d.%d")).isEqualTo(before);

        shortener.links().edit(new Code("sale"), split(9, 1));

        List<Boolean> after = goToFirst(shortener, "sale", "10.0.%d.%d");
        assertThat(IntStream.range(0, ADDRESSES).filter(i -> before.get(i) && !after.get(i)))
                .isEmpty();
        assertThat(Collections.frequency(after, true)).isBetween(8_800, 9_200);
    }

    @Test
    void twoLinksDivideTheSameAddressesIndependently() {
        create("a", split(1, 1));
        create("b", split(1, 1));
        List<Boolean> a = goToFirst(shortener, "a", "10.0.%d.%d");
        List<Boolean> b = goToFirst(shortener, "b", "10.0.%d.%d");

        assertThat(IntStream.range(0, ADDRESSES)
                        .filter(i -> a.get(i) && b.get(i))
                        .count())
                .isBetween(2_300L, 2_700L);
    }

    @Test
    void aLimitNamesItsField() {
        Variant variant = new Variant(null, FIRST, 1);
        Rule rule = new Rule("split-2", Condition.of(Trait.DEVICE, "TV"), FIRST);

        assertRefused(
                Problem.INVALID_REQUEST,
                "split: A split has 2 to 10",
                () -> create("a", LinkOptions.none().split(List.of(variant))));
        assertRefused(
                Problem.INVALID_REQUEST,
                "split: A split has 2 to 10",
                () -> create("a", LinkOptions.none().split(Collections.nCopies(11, variant))));
        assertRefused(Problem.INVALID_REQUEST, "split[1].weight: ", () -> create("a", split(1, 0)));
        assertRefused(
                Problem.INVALID_REQUEST,
                "split[1].name: ",
                () -> create("a", split(1, 1).rules(List.of(rule))));
    }

    private void create(String code, LinkOptions options) {
        shortener.links().create(LinkRequest.of(URL, options).withCode(code));
    }

    private static LinkOptions split(int first, int second) {
        return LinkOptions.none().split(List.of(new Variant(null, FIRST, first), new Variant(null, SECOND, second)));
    }

    /** For each address of the pattern, whether its visit goes to the first variant. */
    private static List<Boolean> goToFirst(Shortener instance, String code, String pattern) {
        Resolution first = new Resolution.Redirect(FIRST, RedirectKind.TEMPORARY);
        return IntStream.range(0, ADDRESSES)
                .mapToObj(i -> Visitor.person()
                        .address(pattern.formatted(i / 250, i % 250))
                        .build())
                .map(visitor -> instance.visit(new Code(code), visitor).equals(first))
                .toList();
    }
}
