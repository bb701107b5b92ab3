package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
    @Test
    void numbersAndDatesAreLeftForTheSpreadsheetToRecognise() {
        Sheet sheet =
                new Sheet("day", "count", "none", "text").add(LocalDate.of(2026, 12, 21), 7L, null, "a,\"b\";\né");

        assertThat(new String(sheet.toBytes(), UTF_8))
                .isEqualTo("\ufeffday,count,none,text\r\n\"2026-12-21\",7,\"\",\"a,\"\"b\"\";\né\"\r\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "@x",
                "-a",
                "'007",
                "007",
                "1e3",
                "1.E-3",
                "1,000",
                "50%",
                "$5",
                "5 €",
                "(5)",
                ".5",
                "1/2",
                "2026-12",
                "2026-12-21T10:00:00",
                "12:30",
                "1 pm",
                "MAR1",
                "June 2026",
                "sept2",
                "TRUE",
                "#N/A",
                "１２"
            })
    void textThatASpreadsheetWouldRunOrConvertIsGuardedAndComesBack(String text) {
        assertThat(cellOf(text)).isEqualTo("'" + text);
        assertThat(SheetText.unguard(List.of(cellOf(text)))).containsExactly(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "7vZEo6W", "e3", "3e", "360.cn", "May", "market1", "10 tips", "truely", "#1", "rule-1"})
    void otherTextIsLeftAsItIs(String text) {
        assertThat(cellOf(text)).isEqualTo(text);
    }

    @Test
    void longTextOfDigitsDoesNotOverflowTheStack() {
        assertThat(cellOf("1 ".repeat(100_000) + "x")).startsWith("1 ");
    }

    private static String cellOf(String text) {
        String file = new String(new Sheet("text").add(text).toBytes(), UTF_8);
        return file.substring(file.indexOf('"') + 1, file.lastIndexOf('"'));
    }
}
