package dev.shortener;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.link.Condition;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Rule;
import dev.shortener.link.Target;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import dev.shortener.stats.Subject;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest extends LibraryCase {
    private static final String RULED = "https://example.com/ruled";
    private static final Resolution BY_RULE = new Resolution.Redirect(RULED, RedirectKind.TEMPORARY);
    private static final Condition IOS = Condition.of(Trait.SYSTEM, "iOS");

    private final Shortener shortener = start(builder -> builder.blockedHosts(List.of("spam.example")));

    @ParameterizedTest
    @CsvSource({
        "SYSTEM, ios, iOS, macOS",
        "DEVICE, PHONE, Phone, Tablet",
        "BROWSER, google chrome, Google Chrome, Google",
        "COUNTRY, de, DE, DK",
        "LANGUAGE, de, de-AT, del",
        "LANGUAGE, pt-br, pt-BR, pt",
        "REFERRER, Facebook.com, l.facebook.com, notfacebook.com",
        "REFERRER, direct, Direct, shop.direct"
    })
    void aRuleTakesTheVisitorsThatItNames(Trait trait, String name, String taken, String passed) {
        Code code = create(rule(Condition.of(trait, name)));

        assertThat(shortener.visit(code, with(trait, taken))).isEqualTo(BY_RULE);
        assertThat(shortener.visit(code, with(trait, passed))).isEqualTo(REDIRECT);
    }

    @Test
    void allPartsMustHoldAndTheFirstRuleWins() {
        Code code = create(LinkOptions.none()
                .rules(List.of(
                        new Rule(null, IOS.with(Trait.COUNTRY, List.of("DE", "AT")), RULED),
                        new Rule(null, IOS, "https://example.com/second"))));

        assertThat(shortener.visit(
                        code, Visitor.person().system("iOS").country("AT").build()))
                .isEqualTo(BY_RULE);
        shortener.visit(code, with(Trait.SYSTEM, "iOS"));
        shortener.visit(code, with(Trait.COUNTRY, "AT"));

        assertThat(shortener.statistics().breakdowns(Subject.link(code)).variants())
                .containsOnly(entry("rule-1", 1L), entry("rule-2", 1L), entry("default", 1L));
    }

    @ParameterizedTest
    @CsvSource({
        "src=mail&vip, true",
        "vip=0&src=x&src=m%61il, true",
        "src=mail, false",
        "src=Mail&vip, false",
        "xsrc=mail&vip, false",
        "%&=&&, false"
    })
    void aQueryNeedsEachValueOrPresence(String query, boolean taken) {
        Code code = create(rule(Condition.NONE.withQuery("src", "mail").withQuery("vip", null)));

        assertThat(shortener.visit(Visit.of(code.value(), PERSON).withQuery(query)))
                .isEqualTo(taken ? BY_RULE : REDIRECT);
    }

    @Test
    void aTimeHoldsFromItsStartUntilItsEndOnACachedLink() {
        Instant start = clock.instant().plusMillis(1);
        Code code = create(rule(Condition.NONE.withAfter(start).withBefore(start.plusMillis(2))));
        List<Resolution> answers = new ArrayList<>();

        for (int i = 0; i < 4; i++) {
            answers.add(shortener.visit(code, PERSON));
            clock.advance(Duration.ofMillis(1));
        }

        assertThat(answers).containsExactly(REDIRECT, BY_RULE, BY_RULE, REDIRECT);
    }

    @ParameterizedTest
    @CsvSource({
        "SYSTEM, iPhone, systems, iOS",
        "DEVICE, Mobile, devices, Phone",
        "BROWSER, Chrome, browsers, Google Chrome",
        "COUNTRY, UK, countries, GB",
        "LANGUAGE, German, languages, de",
        "LANGUAGE, deu, languages, de",
        "REFERRER, https://t.co/, referrers, host",
        "REFERRER, Facebook, referrers, host"
    })
    void aNameThatNoVisitorHasIsRefusedWithItsPlaceAndAHint(Trait trait, String name, String field, String hint) {
        ThrowingCallable call = () -> create(rule(Condition.of(trait, name)));

        assertRefused(Problem.INVALID_REQUEST, "rules[0].when." + field + ": ", call);
        assertRefused(Problem.INVALID_REQUEST, hint, call);
    }

    @Test
    void aNameIsKnownOnceTheStatisticsHaveIt() {
        shortener.visit(shortener.shorten(URL).code(), with(Trait.BROWSER, "Kiosk"));

        assertThat(shortener.visit(create(rule(Condition.of(Trait.BROWSER, "kiosk"))), with(Trait.BROWSER, "Kiosk")))
                .isEqualTo(BY_RULE);
    }

    @Test
    void aLimitNamesItsField() {
        Rule unnamed = new Rule(null, IOS, RULED);
        Rule named = new Rule("app", IOS, RULED);
        Rule longest = new Rule(null, IOS, RULED + "x".repeat(30_000));
        Instant now = clock.instant();

        create(LinkOptions.none().rules(Collections.nCopies(50, unnamed)));
        assertRefusedAt("rules: A link has at most 50", Collections.nCopies(51, unnamed));
        assertRefusedAt("64 KiB", Collections.nCopies(3, longest));
        assertRefusedAt("rules[1].name: ", List.of(named, named));
        assertRefusedAt("rules[0].name: ", List.of(new Rule("Default", IOS, RULED)));
        assertRefusedAt("rules[0].when: ", List.of(new Rule(null, Condition.NONE, RULED)));
        assertRefusedAt("rules[0].when.systems: ", List.of(new Rule(null, Condition.of(Trait.SYSTEM), RULED)));
        assertRefusedAt(
                "rules[0].when.before: ",
                List.of(new Rule(null, IOS.withAfter(now).withBefore(now), RULED)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"javascript:alert(1)", "https://spam.example/", "https://sho.example/abc", ""})
    void everyUrlIsCheckedLikeATarget(String url) {
        Problem problem = catchThrowableOfType(ShortenerException.class, () -> shortener.shorten(url))
                .problem();
        Code code = shortener.shorten(URL).code();

        assertRefused(
                problem,
                "rules[0].url: ",
                () -> shortener.links().edit(code, LinkOptions.none().rules(List.of(new Rule(null, IOS, url)))));
        assertRefused(
                problem,
                "split[1].url: ",
                () -> create(LinkOptions.none().split(List.of(new Variant(null, URL, 1), new Variant(null, url, 1)))));
    }

    @Test
    void aHostThatIsBlockedLaterStopsTheWholeLink() {
        Code code = create(LinkOptions.none().rules(List.of(new Rule(null, IOS, "https://later.example/"))));
        Shortener stricter = start(builder -> builder.blockedHosts(List.of("later.example")));

        assertThat(stricter.visit(code, PERSON)).isEqualTo(new Resolution.NotFound(Resolution.Reason.UNKNOWN));
        assertThat(stricter.links().get(code).state()).isEqualTo(Link.State.BLOCKED);
    }

    @Test
    void aStrangerSeesOnlyTheUrlsThatAnyVisitorCouldReach() {
        LinkOptions rules = LinkOptions.none()
                .rules(List.of(
                        new Rule(null, IOS, RULED),
                        new Rule(null, Condition.NONE.withQuery("word", "sesame"), "https://example.com/cave")));
        Links stranger = shortener.links(Caller.NOBODY);

        assertThat(stranger.info(create(rules)).orElseThrow().otherTargets()).containsExactly(new Target(RULED));
        for (LinkOptions guarded : List.of(
                rules.password("secret"),
                rules.maxVisits(1),
                rules.confirm(true),
                rules.startsAt(clock.instant().plusSeconds(9)))) {
            Code code = create(guarded.fallbackUrl(URL));
            assertThat(stranger.info(code).orElseThrow().toString()).doesNotContain("example.com");
            assertThat(shortener
                            .visit(code, with(Trait.SYSTEM, "iOS").as(Visitor.Kind.BOT))
                            .toString())
                    .doesNotContain("example.com");
            assertThat(shortener.info(code).orElseThrow().otherTargets()).hasSize(2);
        }
    }

    @Test
    void aTeaserHidesTheTargetUntilItsTimeIsOver() {
        Code code = create(rule(Condition.NONE.withBefore(clock.instant().plusSeconds(1))));
        Links stranger = shortener.links(Caller.NOBODY);
        assertThat(stranger.info(code).orElseThrow().target()).isNull();

        clock.advance(Duration.ofSeconds(1));

        assertThat(stranger.info(code).orElseThrow().target()).isEqualTo(new Target(URL));
    }

    @Test
    void theHistoryShowsAChangeToTheLastOfManyRules() {
        List<Rule> rules = new ArrayList<>(Collections.nCopies(50, new Rule(null, IOS, RULED + "/" + "x".repeat(100))));
        Code code = create(LinkOptions.none().rules(rules));
        rules.set(49, new Rule(null, IOS, "https://example.com/swapped"));

        shortener.links().edit(code, LinkOptions.none().rules(rules));

        assertThat(shortener.links().history(code)).singleElement().satisfies(change -> {
            assertThat(change.field()).isEqualTo(LinkField.RULES);
            assertThat(change.from()).contains("rule-50", RULED);
            assertThat(change.to()).contains("rule-50", "https://example.com/swapped");
        });
    }

    private void assertRefusedAt(String cause, List<Rule> rules) {
        assertRefused(
                Problem.INVALID_REQUEST, cause, () -> create(LinkOptions.none().rules(rules)));
    }

    private Code create(LinkOptions options) {
        return shortener.links().create(LinkRequest.of(URL, options)).code();
    }

    private static LinkOptions rule(Condition when) {
        return LinkOptions.none().rules(List.of(new Rule(null, when, RULED)));
    }

    private static Visitor with(Trait trait, String name) {
        Visitor.Builder person = Visitor.person();
        Visitor.Builder named = switch (trait) {
            case SYSTEM -> person.system(name);
            case DEVICE -> person.device(name);
            case BROWSER -> person.browser(name);
            case COUNTRY -> person.country(name);
            case LANGUAGE -> person.language(name);
            case REFERRER -> person.referrer(name);
        };
        return named.build();
    }
}
