package dev.shortener.visitor;

import static dev.shortener.visitor.RequestParts.address;
import static dev.shortener.visitor.RequestParts.headers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.link.Trait;
import dev.shortener.visit.Visitor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * The core offers names for rules, but cannot see the classifier. A name on its list that no header gets would be a rule
 * that never matches. The headers are made up for this project.
 */
class KnownNamesTest {
    private static final String WEBKIT = " AppleWebKit/537.36 (KHTML, like Gecko) ";
    private static final String ANDROID = "Mozilla/5.0 (Linux; Android 14; K)" + WEBKIT;
    private static final String IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X)" + WEBKIT;
    private static final String WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" + WEBKIT;

    /** What browsers and apps add to the header of Chrome on Android. */
    private static final String ON_ANDROID = """
            EdgA/140.0.0.0
            OPR/90.0.0.0
            SamsungBrowser/27.0
            [FB_IAB/FB4A;FBAV/480.0.0.1;]
            [FB_IAB/MESSENGER;FBAV/480.0.0.1;]
            Instagram 350.0.0.1.90 Android
            Barcelona 350.0.0.1.90 Android
            [LinkedInApp]
            musical_ly_37.1.0
            Snapchat/13.10.0.40
            [Pinterest/Android]
            TwitterAndroid
            Telegram-Android/11.2.0
            MicroMessenger/8.0.50.2701
            Line/14.15.1
            KAKAOTALK 11.0.0
            Weibo (K__weibo__14.9.0__android__android14)
            Teams/24.1
            GSA/15.40.30
            (Brave)
            DuckDuckGo/5
            (Ecosia android@140.0.0.0)
            UCBrowser/13.7.5.1321
            MQQBrowser/15.0
            baiduboxapp/13.70.0.10
            coc_coc_browser/130.0.0
            XiaoMi/MiuiBrowser/18.6.0
            HuaweiBrowser/15.0.4.312
            HonorBrowser/3.0
            HeyTapBrowser/45.11
            VivoBrowser/22.0
            Silk/130.4.1
            OPX/2.7
            OPT/2.9
            """;

    private static final List<String> WHOLE = List.of(
            ANDROID + "Chrome/140.0.0.0 Safari/537.36",
            ANDROID + "Version/4.0 Mobile Safari/534.30",
            ANDROID + "Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36",
            ANDROID + "Chrome/140.0.0.0 YaBrowser/25.8.0.0 Mobile Safari/537.36",
            ANDROID + "Chrome/140.0.0.0 Whale/3.28.266.14 Mobile Safari/537.36",
            WINDOWS + "Chrome/130.0.0.0 Safari/537.36 QuarkPC/4.1.0.1",
            WINDOWS + "Chrome/140.0.0.0 Safari/537.36 Vivaldi/7.0",
            IPHONE + "Version/18.5 Mobile/15E148 Safari/604.1",
            IPHONE + "Mobile/15E148",
            WINDOWS + "Chrome/140.0.0.0 Safari/537.36 QQBrowser/13.1.6163.400",
            WINDOWS + "Chrome/140.0.0.0 Electron/38.0.0 Safari/537.36",
            WINDOWS + "Chromium/140.0.0.0 Safari/537.36",
            WINDOWS + "HeadlessChrome/140.0.0.0 Safari/537.36",
            WINDOWS + "Chrome/140.0.0.0 Safari/537.36 Xbox",
            "Mozilla/5.0 (Windows NT 10.0; Trident/7.0; rv:11.0) like Gecko",
            "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" + WEBKIT + "Version/18.5 Safari/605.1.15",
            "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0)" + WEBKIT + "Chrome/140.0.0.0 Safari/537.36",
            "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
            "Mozilla/5.0 (X11; FreeBSD amd64; rv:140.0) Gecko/20100101 Firefox/140.0",
            "Mozilla/5.0 (X11; OpenBSD amd64; rv:140.0) Gecko/20100101 Firefox/140.0",
            "Mozilla/5.0 (X11; NetBSD amd64; rv:140.0) Gecko/20100101 Firefox/140.0",
            "Mozilla/5.0 (X11; SunOS i86pc; rv:128.0) Gecko/20100101 Firefox/128.0",
            "Mozilla/5.0 (X11; Linux armv7l) Chrome/120.0.0.0 Safari/537.36 CrKey/1.56.500000",
            "Mozilla/5.0 (Phone; HarmonyOS 5.0)" + WEBKIT + "Chrome/114.0.0.0 Mobile Safari/537.36",
            "Mozilla/5.0 (Mobile; Nokia_2780; rv:84.0) Gecko/84.0 Firefox/84.0 KAIOS/3.1",
            "Mozilla/5.0 (Mobile; rv:26.0) Gecko/26.0 Firefox/26.0",
            "Mozilla/5.0 (SMART-TV; Linux; Tizen 7.0)" + WEBKIT + "Version/7.0 TV Safari/537.36",
            "Mozilla/5.0 (Web0S; Linux/SmartTV)" + WEBKIT + "Chrome/108.0.0.0 Safari/537.36",
            "Mozilla/5.0 (Windows Phone 10.0; Android 6.0.1; Lumia 950)" + WEBKIT + "Chrome/52.0 Mobile Edge/15.15",
            "Mozilla/5.0 (BB10; Touch)" + WEBKIT + "Version/10.3.3.2205 Mobile Safari/537.35",
            "Mozilla/5.0 (Linux; Sailfish 4.5; Mobile; rv:78.0) Gecko/78.0 Firefox/78.0",
            "Mozilla/5.0 (SymbianOS/9.4; Series60/5.0)" + WEBKIT + "BrowserNG/7.1",
            "Opera/9.80 (Android; Opera Mini/85.0.2254/191.357; U; en) Presto/2.12.423 Version/12.16",
            "Player/2.0 tvOS/18.1",
            "Player/2.0 watchOS/11.1",
            "Roku/DVP-13.0 (13.0.0.4193)",
            "curl/8.5.0",
            "Wget/1.21.4");

    private static final List<Visitor> VISITORS = new ArrayList<>();

    @BeforeAll
    static void classify() throws IOException {
        try (VisitorClassifier classifier = VisitorClassifier.builder().build()) {
            Stream.of(
                            ON_ANDROID.lines().map(end -> ANDROID + "Chrome/140.0.0.0 Mobile Safari/537.36 " + end),
                            WHOLE.stream(),
                            VisitorClassifierTest.cases().stream()
                                    .map(line -> line.get("userAgent").asText()))
                    .flatMap(Function.identity())
                    .map(agent -> classifier.classify(address("::1"), "GET", headers("User-Agent", agent)))
                    .forEach(visitor -> VISITORS.add(visitor.join()));
        }
    }

    @Test
    void knownSystemsAreThoseThatVisitorsGet() {
        assertThat(given(Visitor::system)).containsExactlyInAnyOrderElementsOf(Trait.SYSTEM.knownNames());
    }

    @Test
    void knownDevicesAreThoseThatVisitorsGet() {
        assertThat(given(Visitor::device)).containsExactlyInAnyOrderElementsOf(Trait.DEVICE.knownNames());
    }

    /** No list holds every browser, so a rule may also name any that the statistics have. */
    @Test
    void everyKnownBrowserIsOneThatVisitorsGet() {
        assertThat(given(Visitor::browser)).containsAll(Trait.BROWSER.knownNames());
    }

    @Test
    void everyCommonBrowserIsKnown() throws IOException {
        assertThat(VisitorClassifierTest.cases())
                .filteredOn(line -> line.has("browser"))
                .map(line -> line.get("browser").asText())
                .isNotEmpty()
                .isSubsetOf(Trait.BROWSER.knownNames());
    }

    private static Set<String> given(Function<Visitor, String> name) {
        return new TreeSet<>(VISITORS.stream().map(name).toList());
    }
}
