package dev.shortener.visitor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IpLiteralsTest {
    @ParameterizedTest
    @CsvSource({
        "203.0.113.255, 203.0.113.255",
        "010.0.0.001, 10.0.0.1",
        "::ffff:203.0.113.7, 203.0.113.7",
        "[2001:DB8::7], 2001:db8:0:0:0:0:0:7",
        "fe80::1%eth9, fe80:0:0:0:0:0:0:1",
        "::, 0:0:0:0:0:0:0:0"
    })
    void addressIsReadInEachSpelling(String text, String address) {
        assertThat(IpLiterals.parse(text).getHostAddress()).isEqualTo(address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "localhost",
                "10",
                "10.1",
                "1.2.3.",
                "1..2.3",
                "1.2.3.4.5",
                "1.2.3.256",
                "1.2.3.0004",
                "1.2.3.+4",
                "[1.2.3.4]",
                "[::1",
                "1::2::3",
                "12345::",
                "1:2",
                "[1%:]"
            })
    void anythingElseIsNoAddress(String text) {
        assertThat(IpLiterals.parse(text)).isNull();
    }
}
