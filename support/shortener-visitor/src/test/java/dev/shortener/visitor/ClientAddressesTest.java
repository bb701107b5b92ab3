package dev.shortener.visitor;

import static dev.shortener.visitor.RequestParts.address;
import static dev.shortener.visitor.RequestParts.headers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.shortener.visitor.internal.TrustedProxies;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClientAddressesTest {
    private static final String HEADER = "X-Forwarded-For";
    private static final InetAddress PROXY = address("10.0.0.1");

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            203.0.113.7                            | 203.0.113.7
            198.51.100.9, 203.0.113.7,10.0.0.2     | 203.0.113.7
            junk, 203.0.113.7, , ::ffff:10.0.0.2,  | 203.0.113.7
            203.0.113.7:4711                       | 203.0.113.7
            ::ffff:203.0.113.7                     | 203.0.113.7
            [::FFFF:cb00:7107]:80                  | 203.0.113.7
            2001:DB8:0::7                          | 2001:db8::7
            [2001:db8::7]                          | 2001:db8::7
            [2001:db8::7]:4711, fd00::1            | 2001:db8::7
            192.168.0.5, 10.0.0.2                  | 192.168.0.5
            203.0.113.7, unknown, 10.0.0.2         | 10.0.0.2
            localhost                              | 10.0.0.1
            203.0.113.256                          | 10.0.0.1
            ''                                     | 10.0.0.1
            """)
    void clientIsTheNearestHopThatIsNotTrusted(String chain, String client) {
        assertThat(trusting("private").of(PROXY, headers(HEADER, chain))).isEqualTo(address(client));
    }

    @Test
    void severalHeadersAreOneChain() {
        var headers = headers(HEADER, "198.51.100.9", HEADER, "203.0.113.7", HEADER, "10.0.0.2");

        assertThat(trusting("private").of(PROXY, headers)).isEqualTo(address("203.0.113.7"));
    }

    @Test
    void proxysOwnHeaderReplacesTheUsualOne() {
        var addresses = trusting("private").withHeader("CF-Connecting-IP");

        assertThat(addresses.of(PROXY, headers(HEADER, "198.51.100.9", "cf-connecting-ip", "203.0.113.7")))
                .isEqualTo(address("203.0.113.7"));
        assertThat(addresses.of(PROXY, headers(HEADER, "198.51.100.9"))).isEqualTo(PROXY);
    }

    @Test
    void untrustedPeerIsIgnoredWithOneWarningIfItIsPrivate() {
        ClientAddresses addresses = trusting("loopback");
        var headers = headers(HEADER, "203.0.113.7");

        assertThat(addresses.of(address("198.51.100.9"), headers)).isEqualTo(address("198.51.100.9"));
        assertThat(warnings).isEmpty();
        assertThat(addresses.of(PROXY, headers)).isEqualTo(PROXY);
        assertThat(addresses.of(PROXY, headers)).isEqualTo(PROXY);
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("trusted-proxies")
                .doesNotContainPattern("\\d");
    }

    @Test
    void noJunkThrows() {
        var random = new Random(7);
        List<String> pieces =
                List.of("1", "255", "f", ".", "1.2.3.4", ":", "::", "ffff:", "[", "]", "%", ",", "x", "é");
        ClientAddresses addresses = trusting("private");
        for (int i = 0; i < 50_000; i++) {
            var junk = new StringBuilder();
            random.ints(random.nextInt(9), 0, pieces.size()).forEach(piece -> junk.append(pieces.get(piece)));

            assertThat(addresses.of(PROXY, headers(HEADER, junk.toString()))).isNotNull();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "172.16.0.0/12, 172.31.255.255, true",
        "172.16.0.0/12, 172.32.0.0, false",
        "10.1.2.3/8, 10.0.0.0, true",
        "10.0.0.0, 10.0.0.1, false",
        "::ffff:10.0.0.0/104, 10.9.9.9, true",
        "2001:db8::/32, 2001:db8:ffff::1, true",
        "0.0.0.0/0, 2001:db8::1, false",
        "::/0, 2001:db8::1, true",
        "Private, ::1, true",
        "loopback, 10.0.0.1, false",
        "none, 127.0.0.1, false"
    })
    void entryCoversItsRange(String entry, String peer, boolean trusted) {
        assertThat(trusting(entry).trusts(address(peer))).isEqualTo(trusted);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "*", "10.*.*.*", "10.1", "10", "/8", "10.0.0.0/33", "10.0.0.1:80", "proxy.example"})
    void entryThatIsNoRangeIsRefused(String entry) {
        assertThatIllegalArgumentException().isThrownBy(() -> trusting(entry)).withMessageContaining("10.0.0.0/8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "X-Real-IP:", "two words", "Forwarded"})
    void headerThatCannotHoldAddressesIsRefused(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> trusting("private").withHeader(name))
                .withMessageContaining(HEADER);
    }

    private ClientAddresses trusting(String entry) {
        return new ClientAddresses(TrustedProxies.parse(List.of(entry)), HEADER, warnings::add);
    }
}
