package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatePresetTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            TODAY,          2028-03-01, 1 Mar 2028,                 29 Feb 2028
            YESTERDAY,      2028-01-01, 31 Dec 2027,                30 Dec 2027
            LAST_7_DAYS,    2028-03-10, 4 Mar 2028 to 10 Mar 2028,  26 Feb 2028 to 3 Mar 2028
            LAST_30_DAYS,   2028-03-10, 10 Feb 2028 to 10 Mar 2028, 11 Jan 2028 to 9 Feb 2028
            LAST_90_DAYS,   2028-03-30, 1 Jan 2028 to 30 Mar 2028,  3 Oct 2027 to 31 Dec 2027
            THIS_MONTH,     2028-03-10, 1 Mar 2028 to 10 Mar 2028,  1 Feb 2028 to 10 Feb 2028
            THIS_MONTH,     2028-03-30, 1 Mar 2028 to 30 Mar 2028,  1 Feb 2028 to 29 Feb 2028
            THIS_MONTH,     2028-04-30, 1 Apr 2028 to 30 Apr 2028,  1 Mar 2028 to 31 Mar 2028
            LAST_MONTH,     2028-03-31, 1 Feb 2028 to 29 Feb 2028,  1 Jan 2028 to 31 Jan 2028
            THIS_YEAR,      2028-01-10, 1 Jan 2028 to 10 Jan 2028,  22 Dec 2027 to 31 Dec 2027
            LAST_12_MONTHS, 2027-03-31, 1 Apr 2026 to 31 Mar 2027,  1 Apr 2025 to 31 Mar 2026
            """)
    void aPresetHasItsDaysAndThePeriodBefore(DatePreset preset, LocalDate today, String days, String before) {
        assertThat(preset.days(today).text()).isEqualTo(days);
        assertThat(preset.before(today).text()).isEqualTo(before);
    }
}
