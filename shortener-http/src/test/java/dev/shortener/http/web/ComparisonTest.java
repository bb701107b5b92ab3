package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            0,    0,     No change
            0,    1200,  '+1,200'
            8,    10,    +25%
            1,    50,    '+4,900%'
            1000, 1001,  +0.1%
            9000, 8999,  −0.1%
            1000, 1,     −99%
            1000, 0,     −100%
            """)
    void aChangeIsNeverRoundedToNoneOrToAll(long before, long visits, String change) {
        assertThat(new Comparison(visits, before, DateRange.of(LocalDate.EPOCH)).change())
                .isEqualTo(change);
    }
}
