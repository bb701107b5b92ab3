package dev.shortener.internal.routing;

import dev.shortener.link.Trait;
import dev.shortener.visit.Visitor;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The names that visitors are known to have, as the statistics spell them. */
public final class KnownNames {
    private static final List<String> SYSTEMS = names("""
            iOS, Android, Windows, macOS, Linux, ChromeOS, HarmonyOS, KaiOS, Tizen, Web0S, tvOS, WatchOS, Chromecast, Roku,
            FreeBSD, OpenBSD, NetBSD, Solaris, Windows Phone, BlackBerry OS, Firefox OS, Sailfish, Symbian OS, Unknown""");

    private static final List<String> DEVICES = names("Phone, Tablet, Desktop, TV, Console, Unknown");

    private static final List<String> BROWSERS = names("""
            Google Chrome, Safari, Microsoft Edge, Firefox, Samsung Internet, Opera, Android WebView, iOS WebView, Facebook,
            Facebook Messenger, Instagram, Threads, LinkedIn, TikTok, Snapchat, Pinterest, Twitter, Telegram, WeChat, LINE,
            KakaoTalk, Weibo, Microsoft Teams, Google, Brave, DuckDuckGo, Ecosia, Vivaldi, Yandex Browser, UC Browser,
            QQ Browser, QQ Browser Mobile, Baidu Explorer, Quark, Whale, Coc Coc, MiuiBrowser, Huawei Browser, Honor Browser,
            HeyTap Browser, VivoBrowser, Amazon Silk, Opera Mini, Opera GX, Opera Touch, Chromium, Headless Chrome, Electron,
            Android, Internet Explorer, curl, Wget, Python Requests, Go-http-client, Unknown""");

    /** Kosovo's code is not in ISO 3166, but proxies and databases give it. */
    private static final List<String> COUNTRIES = Stream.concat(
                    Stream.concat(Stream.of(Locale.getISOCountries()), Stream.of("XK"))
                            .sorted(),
                    Stream.of(Visitor.UNKNOWN))
            .toList();

    /** The JDK also lists three codes that were withdrawn. */
    private static final List<String> LANGUAGES = Stream.of(Locale.getISOLanguages())
            .filter(code -> !Set.of("in", "iw", "ji").contains(code))
            .sorted()
            .toList();

    private KnownNames() {}

    public static List<String> of(Trait trait) {
        return switch (trait) {
            case SYSTEM -> SYSTEMS;
            case DEVICE -> DEVICES;
            case BROWSER -> BROWSERS;
            case COUNTRY -> COUNTRIES;
            case LANGUAGE -> LANGUAGES;
            case REFERRER -> List.of(Visitor.DIRECT, Visitor.UNKNOWN);
        };
    }

    public static boolean has(Trait trait, String name) {
        return of(trait).stream().anyMatch(name::equalsIgnoreCase);
    }

    private static List<String> names(String text) {
        return List.of(text.split(",\\s"));
    }
}
