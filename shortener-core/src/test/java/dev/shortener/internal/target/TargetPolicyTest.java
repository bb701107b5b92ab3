package dev.shortener.internal.target;

import static dev.shortener.internal.target.Policies.BASE;
import static dev.shortener.internal.target.Policies.DEFAULT;
import static dev.shortener.internal.target.Policies.WEB;
import static dev.shortener.internal.target.Policies.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.link.Target;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetPolicyTest {
    private static final TargetPolicy MORE_SCHEMES = new TargetPolicy(
            new OwnAddresses(BASE, List.of()),
            Set.of("https", "FTP", "mailto", "tel", "com.example.app"),
            Set.of("bad.example"),
            Set.of());

    @ParameterizedTest
    @CsvSource({
        "ftp://bücher.example/a.zip, ftp://xn--bcher-kva.example/a.zip",
        "mailto:zoë@example.com?subject=a b, mailto:zo%C3%AB@example.com?subject=a%20b",
        "tel:112, tel:112",
        "com.example.app:/done?a=1, com.example.app:/done?a=1",
        "com.example.app://, com.example.app://",
        "com.example.app://menü/1, com.example.app://men%C3%BC/1",
        "com.example.app://BAD.example/1, blocked-url",
        "com.example.app://action=auth&user=1, com.example.app://action=auth&user=1",
        "com.example.app://a..b;c*{d}:8/e, com.example.app://a..b;c*{d}:8/e",
        "com.example.app://12345678901, com.example.app://12345678901",
        "com.example.app://name=zoë, com.example.app://name=zo%C3%AB",
        "com.example.app://a=b|c, invalid-url",
        "com.example.app://a=b c, invalid-url",
        "com.example.app://a=b:c, invalid-url",
        "com.example.app://[a=b], invalid-url",
        "com.example.app://www.BAD.example;a, blocked-url",
        "com.example.app://%62ad.example%00.good.example, blocked-url",
        "com.example.app://bad.example.., blocked-url",
        "https://action=auth, invalid-url",
        "ftp://action=auth, invalid-url",
        "ftp://bad.example, blocked-url",
        "ftp:bad.example, invalid-url",
        "mailto:, invalid-url",
        "http://example.com, invalid-url"
    })
    void operatorChoosesTheSchemes(String url, String expected) {
        assertThat(outcome(MORE_SCHEMES, url)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JavaScript", "data", "file", "vbscript", "", "https://", "ftp:", "1x"})
    void dangerousOrMisspeltSchemeCannotBeAllowed(String scheme) {
        assertThatIllegalArgumentException().isThrownBy(() -> TargetPolicy.scheme(scheme));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "https://example.com", "example.com:80", "example.com/a", "*.example.com", "10.0.0.0/8"})
    void hostListTakesOnlyHosts(String host) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Policies.blocking(host))
                .withMessageContaining("example.com");
    }

    @ParameterizedTest
    @CsvSource({
        "https://good.example, true",
        "https://a.b.good.example, true",
        "https://notgood.example, false",
        "https://good.example.com, false",
        "https://good.example@example.com, false",
        "https://bad.good.example, false",
        "https://a.bad.good.example, false"
    })
    void hostListsCoverSubdomainsAndBlockingWins(String url, boolean accepted) {
        var policy = new TargetPolicy(
                new OwnAddresses(BASE, List.of()), WEB, Set.of("bad.good.example"), Set.of("Good.Example"));

        assertThat(outcome(policy, url)).isEqualTo(accepted ? url : "blocked-url");
    }

    @Test
    void hostThatOnlyAnAppCanReadIsOnNoListOfAllowedHosts() {
        var policy =
                new TargetPolicy(new OwnAddresses(BASE, List.of()), Set.of("app"), Set.of(), Set.of("good.example"));

        assertThat(outcome(policy, "app://other.example;.good.example")).isEqualTo("blocked-url");
    }

    @Test
    void storedLinkIsStoppedOnlyByTheBlockedList() {
        var policy =
                new TargetPolicy(new OwnAddresses(BASE, List.of()), WEB, Set.of("bad.example"), Set.of("good.example"));

        assertThat(policy.isBlocked(new Target("https://www.bad.example/"))).isTrue();
        assertThat(List.of("https://other.example", "http://localhost:8001/a", "mailto:a@b", "no url"))
                .noneMatch(url -> policy.isBlocked(new Target(url)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.9.9.9", "app.localhost", "0.0.0.0", "0", "[::]", "[::ffff:127.0.0.1]", "LOCALHOST."})
    void allLoopbackSpellingsAreOneHost(String host) {
        assertThat(outcome(DEFAULT, "http://" + host + ":8001/a")).isEqualTo("own-url");
        assertThat(outcome(Policies.blocking("localhost"), "http://" + host)).isEqualTo("blocked-url");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/go?a", "/go#a", "/./go/a", "/../../go", "/a\\..\\go\\b", "/a//../../go", "/a/.%2E/go", "//go/a"
            })
    void aliasIsOwnInEverySpellingOfItsPath(String path) {
        var policy = new TargetPolicy(
                new OwnAddresses(BASE, List.of(OwnAddress.parse("https://example.com/go"))), WEB, Set.of(), Set.of());

        assertThat(outcome(policy, "https://example.com" + path)).isEqualTo("own-url");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http:example.com",
                "https:/example.com",
                "https:///example.com",
                "https:\\\\example.com",
                "//example.com"
            })
    void urlThatABrowserWouldRepairOrReadAsRelativeIsRefused(String url) {
        assertThat(outcome(DEFAULT, url)).isEqualTo("invalid-url");
    }

    @ParameterizedTest
    @CsvSource({
        "192.0.2.1:8080/a, https://192.0.2.1:8080/a",
        "localhost:3000, https://localhost:3000",
        "example.com?next=http://a@b, https://example.com?next=http://a@b",
        "bücher.example, https://xn--bcher-kva.example",
        "3.14, invalid-url",
        "hello., invalid-url",
        "tel:112, invalid-url",
        "example.com:80@other.example, invalid-url"
    })
    void onlyWhatIsPlainlyAHostGetsAScheme(String text, String expected) {
        assertThat(outcome(DEFAULT, text)).isEqualTo(expected);
    }

    @Test
    void limitCountsTheEncodedBytes() {
        String start = "https://example.com/";
        String longest = start + "a".repeat(TargetPolicy.MAX_BYTES - start.length());

        assertThat(DEFAULT.accept(" " + longest + "\n").value()).isEqualTo(longest);
        assertThatThrownBy(() -> DEFAULT.accept(longest + "a")).hasMessageContaining("32768 bytes");
        assertThatThrownBy(() -> DEFAULT.accept(start + "é".repeat(6_000))).hasMessageContaining("32768 bytes");
    }

    @ParameterizedTest
    @CsvSource({
        "https://secret:secret@exa mple.com, space",
        "https://secret:secret/x@example.com, port",
        "https://secret:secret@, no host",
        "secret:secret@example.com, 'http, https'",
        "https://secret:secret\\@example.com, backslash",
        "http://secret:secret@localhost:8001, this shortener"
    })
    void refusalNamesTheCauseAndNoCredentials(String url, String cause) {
        assertThatThrownBy(() -> DEFAULT.accept(url))
                .hasMessageContaining(cause)
                .hasMessageNotContaining("secret");
    }
}
