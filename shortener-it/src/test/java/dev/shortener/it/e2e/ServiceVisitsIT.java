package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.make;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.RawClient;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServiceVisitsIT extends DefaultService {
    @Nested
    class Plain extends PlainVisits {
        Plain() {
            super(Front.of(service));
        }
    }

    @Nested
    class Routed extends RoutedVisits {
        Routed() {
            super(Front.of(service));
        }
    }

    @ParameterizedTest
    @CsvSource({"вики, /вики/я, /%D1%8F", "files, /files/a%2Fb, /a%2Fb"})
    void pathThatAServletContainerRefusesIsForwardedToo(String code, String asked, String added) {
        make(admin, "'forwardPath': true, 'code': '" + code + "'");

        assertThat(new RawClient(service.port(), "localhost").get(asked).outcome())
                .isEqualTo("302 " + URL + added);
    }
}
