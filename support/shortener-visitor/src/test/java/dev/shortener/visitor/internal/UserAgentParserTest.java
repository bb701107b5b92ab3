package dev.shortener.visitor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The headers are made up for this project, and their results are model-labelled. */
class UserAgentParserTest {
    private static final UserAgentParser PARSER = new UserAgentParser();
    private static final String WEBKIT = " AppleWebKit/537.36 (KHTML, like Gecko) ";
    private static final String ANDROID =
            "Mozilla/5.0 (Linux; Android 14; K)" + WEBKIT + "Chrome/140.0.0.0 Mobile Safari/537.36 ";

    @ParameterizedTest
    @CsvSource({
        "HuaweiBrowser/15.0.4.312, Huawei Browser",
        "(Ecosia android@140.0.0.0), Ecosia",
        "OPX/2.7, Opera GX",
        "Telegram-Android/11.2.0, Telegram",
        "MQQBrowser/6.2 MicroMessenger/8.0.50.2701, WeChat",
        "Barcelona 350.0.0.1.90 Android, Threads"
    })
    void browserBuiltOnChromeGetsItsOwnName(String ending, String name) {
        assertThat(PARSER.parse(ANDROID + ending)).isEqualTo(new UserAgent(false, name, "Android", "Phone"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mozilla/5.0 (X11; Linux armv7l) Chrome/120.0.0.0 Safari/537.36 CrKey/1.56.500000 | Google Chrome | Chromecast
            Mozilla/5.0 (Linux; Android 12.0) Chrome/120.0.0.0 Safari/537.36 CrKey/1.56.500000 | Google Chrome | Android
            Mozilla/5.0 (X11; Ubuntu; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0 | Firefox | Linux
            Mozilla/5.0 (X11; Linux x86_64) QtWebEngine/5.6.0 Chrome/45.0.2454.101 Slack_SSB/2.0.3 | Slack Desktop Client | Linux
            Mozilla/5.0 (Linux; Android 14) Chrome/140.0.0.0 Mobile DuckDuckGo/5 Safari/537.36 | DuckDuckGo | Android
            """)
    void namesThatAreStoredAlreadyStayAsTheyAre(String header, String browser, String system) {
        assertThat(PARSER.parse(header))
                .extracting(UserAgent::browser, UserAgent::system)
                .containsExactly(browser, system);
    }

    @Test
    void chromeOnAnIpadIsNotAMac() {
        String header =
                "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" + WEBKIT + "CriOS/140 Version/11.1.1 Safari/605.1.15";

        assertThat(PARSER.parse(header))
                .isEqualTo(UserAgentParser.glance(header))
                .isEqualTo(new UserAgent(false, "Google Chrome", "iOS", "Tablet"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ANDROID + "Region/Botswana",
                ANDROID + "ScandinavianAirlines/5.1",
                ANDROID + "Checkout/2.0 Feedback/1",
                ANDROID + "[FB_IAB/FB4A;FBAV/480.0.0.1;FBCR/Talbot;]",
                "Mozilla/5.0 (Linux; Android 13; Barcode Scanner 5 Build/TP1A; wv)" + WEBKIT + "Chrome/140.0.0.0",
                "Mozilla/5.0 (QtEmbedded; Linux)" + WEBKIT + "Safari/537.4",
                "Mozilla/4.0 (compatible; Linux 2.6.22) NetFront/3.4 Kindle/2.5",
                "Dalvik/2.1.0 (Linux; U; Android 12; Zeal 5 Build/SP1A)"
            })
    void personIsNoBotForAWordInsideAnotherOrInTheNameOfTheirPhone(String header) {
        assertThat(PARSER.parse(header).bot()).isFalse();
        assertThat(UserAgentParser.glance(header).bot()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"newsbot/2", "LinkCheckerPro", "SITE_SCANNER", "Embedly", "page-indexing", "GTmetrix"})
    void botIsKnownByAWordThatEndsInItsJob(String ending) {
        assertThat(PARSER.parse(ANDROID + ending))
                .isEqualTo(UserAgentParser.glance(ANDROID + ending))
                .isEqualTo(new UserAgent(true, "Google Chrome", "Android", "Phone"));
    }
}
