package dev.shortener.it.rules;

import static java.util.Map.entry;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.link.Condition;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Subject;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoutingContractIT extends RuleContract {
    private static final String APP = "https://example.com/app";
    private static final String A = "https://example.com/a";
    private static final String B = "https://example.com/b";
    private static final List<Rule> IPHONES = List.of(new Rule("iPhones", Condition.of(Trait.SYSTEM, "iOS"), APP));
    private static final List<Variant> SPLIT = List.of(new Variant("a", A, 70), new Variant("b", B, 30));
    private static final Visitor IPHONE = Visitor.person().system("iOS").build();

    @Test
    void eachVariantCountsExactlyTheVisitsThatItWasSent() {
        Code code = create(options().rules(IPHONES).split(SPLIT)).code();

        Map<Resolution, Long> sent = IntStream.range(0, 600)
                .mapToObj(i -> either(i)
                        .visitAsync(
                                code,
                                i % 6 == 0
                                        ? IPHONE
                                        : Visitor.person()
                                                .address("10.0.0." + i % 250)
                                                .build()))
                .toList()
                .stream()
                .collect(groupingBy(CompletableFuture::join, counting()));
        one.visit(code, Visitor.bot());
        one.visit(code, Visitor.probe());

        assertThat(sent).containsOnlyKeys(to(APP), to(A), to(B)).containsEntry(to(APP), 100L);
        assertThat(breakdownsOf(code).visitors()).isEqualTo(600);
        assertThat(breakdownsOf(code).variants())
                .containsOnly(entry("iPhones", 100L), entry("a", sent.get(to(A))), entry("b", sent.get(to(B))));
        assertThat(one.statistics().breakdowns(Subject.service()).variants()).isEmpty();
    }

    @Test
    void variantsSumToTheLinkThroughEdits() {
        Code code = create(options()).code();
        two.visit(code, IPHONE);

        one.links().edit(code, options().rules(IPHONES));
        assertThat(two.visit(code, IPHONE)).isEqualTo(to(APP));
        assertThat(follow(code)).isEqualTo(to(URL));

        one.links().edit(code, options().rules(null));
        assertThat(two.visit(code, IPHONE)).isEqualTo(to(URL));

        assertThat(breakdownsOf(code).variants()).containsExactly(entry(Variant.DEFAULT, 3L), entry("iPhones", 1L));
    }

    @Test
    void aVisitLimitIsSharedByTheVariants() {
        Code code = create(options().rules(IPHONES).maxVisits(10)).code();

        List<Resolution> answers = race(24, i -> either(i).visit(code, i % 3 == 0 ? IPHONE : PERSON));

        assertThat(answers).filteredOn(ENDED::equals).hasSize(14);
        assertThat(breakdownsOf(code).variants().getOrDefault("iPhones", 0L))
                .isEqualTo(Collections.frequency(answers, to(APP)));
        assertThat(breakdownsOf(code).visitors()).isEqualTo(10);
    }

    @Test
    void rulesAndTheirNamesAreKeptAsText() {
        Condition when = Condition.of(Trait.COUNTRY, "DE", "at")
                .withQuery("a b=&,;", "\"ü\" %20 |")
                .withQuery("present", null)
                .withQuery("empty", "")
                .withAfter(clock.instant())
                .withBefore(clock.instant().plus(HOUR));
        List<Rule> rules = List.of(new Rule("=1+1, {é}:#😀", when, "https://example.com/ü?a=1&b=%20,|#x"));
        Code code = create(options().rules(rules).split(SPLIT)).code();

        two.visit(Visit.of(code.value(), Visitor.person().country("AT").build())
                .withQuery("present&empty=&a+b%3D%26,;=%22%C3%BC%22+%2520+%7C"));

        assertThat(two.links().get(code).values().rules()).isEqualTo(rules);
        assertThat(two.links().get(code).values().split()).isEqualTo(SPLIT);
        assertThat(breakdownsOf(code).variants()).containsExactly(entry("=1+1, {é}:#😀", 1L));
    }

    @Test
    void anEndedLinkSendsPeopleToItsFallbackUncounted() {
        Resolution fallback = new Resolution.NotFound(Resolution.Reason.ENDED, B);
        Code once = create(options().maxVisits(1).fallbackUrl(B)).code();
        Code brief = create(options().expireAfter(HOUR).fallbackUrl(B)).code();
        assertThat(List.of(follow(once), follow(brief))).containsOnly(to(URL));

        clock.advance(Duration.ofDays(400));

        assertThat(List.of(follow(once), follow(brief))).containsOnly(fallback);
        assertThat(one.statistics().summary().visitors()).isEqualTo(2);
        assertThat(one.links().get(brief).keepStats()).isTrue();
    }

    @Test
    void aLinkThatAsksToConfirmCountsOnlyTheConfirmation() {
        Code code = create(options().confirm(true).maxVisits(1)).code();
        Visit click = Visit.of(code.value(), PERSON).withFormId("form");

        assertThat(List.of(follow(code), follow(code)))
                .containsOnly(new Resolution.Withheld(Resolution.Withheld.Cause.UNCONFIRMED));
        assertThat(List.of(one.visit(click), two.visit(click))).containsOnly(to(URL));
        assertThat(follow(code)).isEqualTo(ENDED);
        assertThat(breakdownsOf(code).visitors()).isEqualTo(1);
    }

    @Test
    void anExactCodeWinsOverAForwardingLinkAlsoWhenItIsLaterOrDead() {
        one.links().create(LinkRequest.of(A, options().forwardPath(true)).withCode("jira"));
        assertThat(follow("jira/ABC-1")).isEqualTo(to(A + "/ABC-1"));

        Code exact = one.links().create(custom("jira/ABC-1")).code();
        assertThat(List.of(follow("jira/ABC-1"), follow("JIRA/abc-1"))).containsOnly(to(URL));

        one.links().delete(exact);
        assertThat(follow("jira/ABC-1")).isEqualTo(UNKNOWN);
        assertThat(follow("Jira/ABC-2")).isEqualTo(to(A + "/ABC-2"));
        assertThat(breakdownsOf(new Code("jira")).visitors()).isEqualTo(2);
    }

    @Test
    void aLinkForwardsOnEveryInstanceAsSoonAsItIsMadeOrEdited() {
        Code edited = one.links().create(custom("Café/Menu")).code();
        assertThat(List.of(follow("cafe\u0301/menu/x"), follow("team0/wiki/x"))).containsOnly(UNKNOWN);

        one.links().edit(edited, options().forwardPath(true));
        race(
                8,
                i -> either(i)
                        .links()
                        .create(LinkRequest.of(URL, options().forwardPath(true)).withCode("team" + i + "/wiki")));

        assertThat(follow("cafe\u0301/menu/x")).isEqualTo(to(URL + "/x"));
        assertThat(IntStream.range(0, 8).mapToObj(i -> follow("team" + i + "/wiki/x")))
                .containsOnly(to(URL + "/x"));
    }

    @Test
    void aCodeInAnyScriptHasAWorkingToken() {
        for (String code : List.of("docs/v1.2", "café", "日本語/東京", "🎉", "👩‍💻")) {
            CreatedLink link = one.links(MAKER).create(custom(code));
            assertThat(follow(Normalizer.normalize(code, Normalizer.Form.NFD))).isEqualTo(to(URL));

            two.delete(link.deleteToken());

            assertThat(follow(code)).isEqualTo(UNKNOWN);
        }
    }

    private Breakdowns breakdownsOf(Code code) {
        return one.statistics().breakdowns(Subject.link(code));
    }
}
