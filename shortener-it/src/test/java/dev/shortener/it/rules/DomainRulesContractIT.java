package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.Problem;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.Link;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.stats.Subject;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DomainRulesContractIT extends RuleContract {
    private static final String BRAND = "brand.example";
    private static final String OTHER_URL = "https://example.com/brand";
    private static final Code SALE = new Code("sale");
    private static final Code BRAND_SALE = SALE.on(BRAND);

    @BeforeEach
    void addDomain() {
        one.domains().add(Domain.of("https://" + BRAND));
        // Naming a domain makes an instance read it, so no test waits for the second one's refresh.
        assertThat(two.domains().find(BRAND)).isPresent();
    }

    @Test
    void oneCodeOnTwoDomainsIsTwoLinks() {
        CreatedLink usual = one.links().create(custom("sale"));
        CreatedLink branded = two.links().create(onBrand("sale"));

        assertThat(usual.shortUrl()).isEqualTo("https://sho.example/sale");
        assertThat(branded.shortUrl()).isEqualTo("https://brand.example/sale");
        assertThat(List.of(follow("sale"), followOnBrand("sale"), followOnBrand("sale")))
                .containsExactly(to(URL), to(OTHER_URL), to(OTHER_URL));
        assertThat(one.statistics().breakdowns(Subject.link(SALE)).visitors()).isEqualTo(1);
        assertThat(one.statistics().breakdowns(Subject.link(BRAND_SALE)).visitors())
                .isEqualTo(2);
        assertThat(one.statistics().mostViewed(5)).extracting(Link::code).containsExactly(BRAND_SALE, SALE);
        assertThat(one.links().list(LinkQuery.all().withDomain(BRAND)).links())
                .extracting(Link::code)
                .containsExactly(BRAND_SALE);
        assertThat(one.links().list(LinkQuery.all().withDomain("sho.example")).links())
                .extracting(Link::code)
                .containsExactly(SALE);

        one.links().edit(BRAND_SALE, options().target("https://example.com/edited"));

        assertThat(follow("sale")).isEqualTo(to(URL));
        assertThat(followOnBrand("sale")).isEqualTo(to("https://example.com/edited"));
        assertThat(one.links().history(SALE)).isEmpty();
    }

    @Test
    void letterCaseIsForgivenAndGuardedWithinADomain() {
        one.links().create(custom("Sale"));
        assertThat(followOnBrand("sale")).isEqualTo(UNKNOWN);

        one.links().create(onBrand("SALE"));

        assertThat(follow("sale")).isEqualTo(to(URL));
        assertThat(followOnBrand("Sale).")).isEqualTo(to(OTHER_URL));
        assertRefused(Problem.CODE_TAKEN, () -> two.links().create(onBrand("sale")));
    }

    @Test
    void aTombstoneAndATakedownHoldOnTheirOwnDomain() {
        one.links().delete(one.links(MAKER).create(onBrand("sale")).code());

        assertRefused(Problem.CODE_TAKEN, () -> two.links(MAKER).create(onBrand("sale")));
        assertRefused(Problem.CODE_TAKEN, () -> two.links(STRANGER).create(onBrand("sale")));
        assertThat(two.links(MAKER).create(custom("sale")).code()).isEqualTo(SALE);
        assertThat(followOnBrand("sale")).isEqualTo(UNKNOWN);
    }

    @Test
    void aTokenOpensItsOwnLinkAlone() {
        DeleteToken usual = one.links().create(custom("sale")).deleteToken();
        DeleteToken branded = one.links().create(onBrand("sale")).deleteToken();

        assertThat(two.links(new Caller.TokenHolder(usual)).mayChange(BRAND_SALE))
                .isFalse();
        assertThat(two.links(new Caller.TokenHolder(branded)).mayChange(SALE)).isFalse();

        two.delete(branded);

        assertThat(List.of(follow("sale"), followOnBrand("sale"))).containsExactly(to(URL), UNKNOWN);
    }

    @Test
    void reuseFindsTheLinkOfTheDomainThatWasAskedFor() {
        LinkRequest reusing = LinkRequest.of(URL).reusing();
        Code usual = one.links(MAKER).create(reusing).code();

        CreatedLink branded = two.links(MAKER).create(reusing.onDomain(BRAND));

        assertThat(branded.reused()).isFalse();
        assertThat(branded.code().domain()).isEqualTo(BRAND);
        assertThat(one.links(MAKER).create(reusing.onDomain("BRAND.example")).code())
                .isEqualTo(branded.code());
        assertThat(one.links(MAKER).create(reusing.onDomain("sho.example")).code())
                .isEqualTo(usual);
    }

    @Test
    void anIdempotencyKeyNoticesAnotherDomain() {
        one.links(MAKER).create(LinkRequest.of(URL), "first");
        one.links(MAKER).create(LinkRequest.of(URL).onDomain(BRAND), "second");

        assertRefused(
                Problem.IDEMPOTENCY_CONFLICT,
                () -> two.links(MAKER).create(LinkRequest.of(URL).onDomain(BRAND), "first"));
        assertRefused(Problem.IDEMPOTENCY_CONFLICT, () -> two.links(MAKER).create(LinkRequest.of(URL), "second"));
    }

    @Test
    void noSpellingOfAPathReachesAnotherDomain() {
        one.links().create(onBrand("sale"));

        assertThat(Stream.of("sale", BRAND_SALE.key(), BRAND_SALE.toString(), BRAND + ":sale", "/" + BRAND + "/sale")
                        .map(this::follow))
                .containsOnly(UNKNOWN);
        assertThat(two.visit(Visit.of("sale", PERSON).onDomain("other.example")))
                .isEqualTo(UNKNOWN);
    }

    @Test
    void aDomainStaysWhileItHasLinks() {
        one.links().create(onBrand("sale"));
        assertRefused(Problem.DOMAIN_IN_USE, () -> two.domains().remove(BRAND));

        one.links().delete(BRAND_SALE);
        two.domains().remove(BRAND);

        assertRefused(Problem.UNKNOWN_DOMAIN, () -> one.links().create(onBrand("late")));
        assertThat(one.domains().list()).extracting(Domain::name).containsExactly("sho.example");
    }

    @Test
    void aChangeReachesAnInstanceThatIsOnlyVisited() {
        one.domains().add(Domain.of("https://new.example").withRootUrl(URL));

        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> assertThat(two.domainAt("new.example").rootUrl()).contains(URL));
    }

    private static LinkRequest onBrand(String code) {
        return LinkRequest.of(OTHER_URL).withCode(code).onDomain(BRAND);
    }

    private Resolution followOnBrand(String spelling) {
        return two.visit(Visit.of(spelling, PERSON).onDomain(BRAND));
    }
}
