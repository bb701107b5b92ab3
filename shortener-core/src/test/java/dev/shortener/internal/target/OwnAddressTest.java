package dev.shortener.internal.target;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.shortener.code.Code;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnAddressTest {
    @ParameterizedTest
    @CsvSource({
        "HTTPS://sho.rt/, https://sho.rt, '', false",
        "https://example.com/a/go/, https://example.com/a/go, /a/go, false",
        "http://[::1]:8001, http://[::1]:8001, '', true",
        "http://127.example, http://127.example, '', false",
        "https://bücher.example, https://xn--bcher-kva.example, '', false"
    })
    void baseUrlKnowsItsParts(String text, String printed, String path, boolean loopback) {
        assertThat(OwnAddress.parse(text))
                .hasToString(printed)
                .returns(path, OwnAddress::path)
                .returns(loopback, OwnAddress::isLoopback);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "sho.rt",
                "localhost:8001",
                "ftp://sho.rt",
                "https://a:secret@sho.rt",
                "https://sho.rt?a",
                "https://sho.rt/#",
                "https://sho.rt//",
                "https://sho.rt/a/..",
                "https://sho.rt/a b",
                "https://sho.rt:99999"
            })
    void anythingElseIsRefusedWithAnExample(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OwnAddress.parse(text))
                .withMessageContaining("https://example.com/go")
                .withMessageNotContaining("secret");
    }

    @Test
    void importedCodeIsEncodedAndKeepsItsSlashes() {
        assertThat(OwnAddress.parse("https://sho.rt/go/").shortUrl(new Code("docs/menü 50%?#")))
                .isEqualTo("https://sho.rt/go/docs/men%C3%BC%2050%25%3F%23");
    }
}
