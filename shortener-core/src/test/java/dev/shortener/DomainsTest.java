package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DomainsTest extends LibraryCase {
    private static final Caller MAKER = new Caller.KeyHolder("maker", "Maker", Role.CREATE);

    private final Shortener shortener = start(builder -> builder.aliases(List.of("https://alias.example")));
    private final Domains domains = shortener.domains();
    private final Domain brand = domains.add(Domain.of("https://brand.example"));

    @ParameterizedTest
    @ValueSource(
            strings = {"brand.example", "BRAND.Example", "brand.example.", "brand.example:443", "brand.example:80"})
    void everySpellingOfAHostPicksItsDomain(String host) {
        assertThat(shortener.domainAt(host)).isEqualTo(brand);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "alias.example",
                "www.brand.example",
                "brand.example:8443",
                "brand.example/",
                "x@brand.example"
            })
    void anyOtherHostIsTheDefaultDomain(String host) {
        assertThat(shortener.domainAt(host).isDefault()).isTrue();
    }

    @Test
    void aDomainIsNamedInAsciiWithItsPortAndMayHaveAPath() {
        domains.add(Domain.of("http://Bücher.example:8080/go/"));

        assertThat(domains.list())
                .extracting(Domain::name)
                .containsExactly("sho.example", "brand.example", "xn--bcher-kva.example:8080");
        assertThat(shortener
                        .links()
                        .create(LinkRequest.of(URL)
                                .onDomain("bücher.example:8080")
                                .withCode("a/é"))
                        .shortUrl())
                .isEqualTo("http://xn--bcher-kva.example:8080/go/a/%C3%A9");
    }

    @Test
    void aHostIsRegisteredOnceAndNeverTheSettingsOwn() {
        assertRefused(
                Problem.DOMAIN_IN_USE, "registered already", () -> domains.add(Domain.of("http://BRAND.example/x")));
        assertRefused(Problem.INVALID_REQUEST, "default domain", () -> domains.add(Domain.of("https://sho.example")));
        assertRefused(Problem.INVALID_REQUEST, "default domain", () -> domains.add(Domain.of("https://alias.example")));
        assertRefused(Problem.INVALID_REQUEST, "default domain", () -> domains.remove("sho.example"));
    }

    @Test
    void settingsThatNameARegisteredDomainStopTheStart() {
        assertThatIllegalStateException()
                .isThrownBy(() -> start(builder -> builder.aliases(List.of("https://brand.example"))))
                .withMessageContaining("brand.example is a registered domain");
    }

    @Test
    void noDomainsUrlsCanBeShortenedOrRedirectedTo() {
        String own = "https://BRAND.example/sale";

        assertRefused(Problem.OWN_URL, "", () -> shortener.shorten(own));
        assertRefused(
                Problem.OWN_URL,
                "fallbackUrl",
                () -> shortener
                        .links()
                        .create(LinkRequest.of(URL, LinkOptions.none().fallbackUrl(own))));
        assertRefused(
                Problem.OWN_URL,
                "redirects.notFound",
                () -> domains.edit("brand.example", domain -> domain.withNotFoundUrl(own)));
        assertRefused(
                Problem.OWN_URL,
                "redirects.root",
                () -> domains.add(Domain.of("https://new.example").withRootUrl("https://new.example/")));
    }

    @Test
    void anEditChangesRedirectsAndTheSchemeButNoShortUrl() {
        domains.edit(
                "brand.example",
                domain -> domain.withBaseUrl("http://brand.example").withRootUrl(URL));

        assertThat(shortener.domainAt("brand.example"))
                .isEqualTo(Domain.of("http://brand.example").withRootUrl(URL));
        assertRefused(
                Problem.INVALID_REQUEST,
                "Only the scheme",
                () -> domains.edit("brand.example", domain -> domain.withBaseUrl("http://brand.example/go")));
    }

    @Test
    void anUnknownDomainIsRefusedByName() {
        assertRefused(
                Problem.UNKNOWN_DOMAIN,
                "no.example",
                () -> shortener.links().create(LinkRequest.of(URL).onDomain("no.example")));
        assertRefused(
                Problem.UNKNOWN_DOMAIN, "no.example", () -> shortener.links().get(new Code("a").on("no.example")));
        assertRefused(
                Problem.UNKNOWN_DOMAIN,
                "no.example",
                () -> shortener.links().list(LinkQuery.all().withDomain("no.example")));
    }

    @Test
    void onlyAnAdminChangesDomainsAndOnlyAKeyUsesThem() {
        Domains asMaker = shortener.domains(MAKER);

        assertThat(asMaker.list()).hasSize(2);
        assertRefused(Problem.FORBIDDEN, "", () -> asMaker.add(Domain.of("https://new.example")));
        assertRefused(Problem.FORBIDDEN, "", () -> asMaker.edit("brand.example", domain -> domain.withRootUrl(URL)));
        assertRefused(Problem.FORBIDDEN, "", () -> asMaker.remove("brand.example"));
        assertRefused(
                Problem.UNAUTHORIZED, "", () -> shortener.domains(Caller.NOBODY).list());
        assertRefused(
                Problem.UNAUTHORIZED,
                "",
                () -> shortener.links(Caller.NOBODY).create(LinkRequest.of(URL).onDomain("brand.example")));
    }

    @Test
    void thereAreAtMostAThousand() {
        IntStream.range(1, 1000).forEach(i -> domains.add(Domain.of("https://d" + i + ".example")));

        assertRefused(Problem.INVALID_REQUEST, "1,000", () -> domains.add(Domain.of("https://last.example")));
        assertThat(start().domains().list()).hasSize(1001);
    }
}
