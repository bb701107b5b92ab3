package dev.shortener.http.visitor;

import static dev.shortener.http.visitor.Marks.mark;
import static dev.shortener.visit.Visitor.UNKNOWN;
import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that statistics are stored under. Once released, a product's name must not change, whatever uap comes to
 * call it, or its visits would be split between two names.
 */
final class Names {
    /** The browsers that others are built on, and are taken for by rules that do not know them. */
    private static final Set<String> BASES = Set.of(
            "Google Chrome",
            "Microsoft Edge",
            "Safari",
            "Firefox",
            "Android",
            "Android WebView",
            "iOS WebView",
            "QQ Browser Mobile",
            "QQ Browser",
            UNKNOWN);

    /** Browsers and apps that uap's rules do not know yet. Where a later uap-core has one, this is its name there. */
    private static final Marks NEWER = Marks.of(
            // Apps that open links themselves.
            mark("WeChat", "MicroMessenger/"),
            mark("Threads", " Barcelona "),
            mark("LinkedIn", "[LinkedInApp]"),
            mark("Instagram", "Instagram "),
            mark("Telegram", "Telegram-Android/"),
            mark("Weibo", "__weibo__", "WeiboliteiOS", "WeiboIntliOS"),
            mark("KakaoTalk", " KAKAOTALK"),
            mark("Microsoft Teams", " Teams/"),
            mark("Roblox App", "RobloxApp/"),
            mark("Chesscom-Android", "Chesscom-Android/"),
            mark("AncestryAndroid", "AncestryAndroid/"),
            mark("Roadrunner", "Roadrunner/IOS"),
            // Browsers that come with a phone or a computer.
            mark("Honor Browser", "HonorBrowser/", "bdhonorbrowser/"),
            mark("HeyTap Browser", "HeyTapBrowser/"),
            mark("VivoBrowser", "VivoBrowser/"),
            mark("HiBrowser", " HIBrowser/"),
            mark("Smart Lenovo Browser", " SLBrowser/"),
            // Browsers that people install.
            mark("Brave", "Safari/604.1 Brave", " (Brave)"),
            mark("Opera GX", " OPX/"),
            mark("Opera Touch", " OPT/"),
            mark("UC Browser", " UCMobile/"),
            mark("Baidu Explorer", " baiduboxapp/"),
            mark("Phoenix Browser", " PHX/"),
            mark("Lite Browser", " Lite Browser/"),
            mark("Open Wave", " OpenWave/"),
            mark("Mypal Browser", " Mypal/"),
            mark("Camoufox", "Camoufox"),
            mark("Wolvic Browser", " Wolvic/"),
            mark("Ladybird", " Ladybird/"),
            mark("SerenityOS Browser", "SerenityOS"),
            // Television sets.
            mark("Vewd Browser", " OMI/"),
            mark("NetCast Smart TV", " Colt/"),
            mark("SmartTV WebBrowser", " Thano/"),
            mark("Odin", " Odin/"),
            // Programs with a browser inside.
            mark("Steam Deck", "/Steam Deck"),
            mark("Steam GameOverlay", "Valve Steam GameOverlay"),
            mark("Steam Client", "Valve Steam Client", "Valve Client"),
            mark("OBS Studio", " OBS/"),
            mark("Adobe CEP", " AdobeCEP/"),
            mark("CitizenFX", " CitizenFX/"),
            mark("R2Client", " R2Client/"),
            mark("Qt Web Engine", " QtWebEngine/"));

    /** One name for a product on every device, as people call it. The rest keep uap's. */
    private static final Map<String, String> RENAMED = Map.ofEntries(
            entry("Other", UNKNOWN),
            entry("Chrome", "Google Chrome"),
            entry("Chrome Mobile", "Google Chrome"),
            entry("Chrome Mobile iOS", "Google Chrome"),
            entry("Chrome Mobile WebView", "Android WebView"),
            entry("HeadlessChrome", "Headless Chrome"),
            entry("Edge", "Microsoft Edge"),
            entry("Edge Mobile", "Microsoft Edge"),
            entry("Mobile Safari", "Safari"),
            entry("Mobile Safari UI/WKWebView", "iOS WebView"),
            entry("Firefox Mobile", "Firefox"),
            entry("Firefox iOS", "Firefox"),
            entry("Opera Mobile", "Opera"),
            entry("DuckDuckGo Mobile", "DuckDuckGo"),
            entry("Ecosia Android", "Ecosia"),
            entry("Ecosia iOS", "Ecosia"),
            entry("Quark PC", "Quark"),
            entry("WeChat Browser", "WeChat"),
            entry("IE", "Internet Explorer"),
            entry("IE Mobile", "Internet Explorer"),
            entry("Mac OS X", "macOS"),
            entry("Chrome OS", "ChromeOS"),
            entry("Chromecast Android", "Android"),
            entry("Chromecast Fuchsia", "Chromecast"),
            entry("Chromecast Linux", "Chromecast"),
            entry("Chromecast SmartSpeaker", "Chromecast"),
            entry("Arch Linux", "Linux"),
            entry("CentOS", "Linux"),
            entry("Debian", "Linux"),
            entry("Fedora", "Linux"),
            entry("Gentoo", "Linux"),
            entry("Kubuntu", "Linux"),
            entry("Linux Mint", "Linux"),
            entry("openSUSE", "Linux"),
            entry("Red Hat", "Linux"),
            entry("SUSE", "Linux"),
            entry("Ubuntu", "Linux"));

    private Names() {}

    /** The browser's own name, if the header has one and so far only the browser that it is built on was found. */
    static String refined(String browser, String header) {
        return BASES.contains(browser) ? NEWER.nameIn(header).orElse(browser) : browser;
    }

    /** The stored name of what uap calls a browser's or a system's family. */
    static String ofFamily(@Nullable String family) {
        return family == null ? UNKNOWN : RENAMED.getOrDefault(family, family);
    }
}
