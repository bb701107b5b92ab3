package dev.shortener.visitor.internal;

import static dev.shortener.visit.Visitor.UNKNOWN;
import static dev.shortener.visitor.internal.NameRules.rule;
import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that statistics are stored under. Once released, a product's name must not change, whatever uap comes to
 * call it, or its visits would be split between two names.
 */
final class ProductNames {
    /**
     * The browsers that others are built on. A rule set that does not know a derived browser reports one of these
     * instead.
     */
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
    private static final NameRules NEWER = NameRules.of(
            // Apps that open links themselves.
            rule("WeChat", "MicroMessenger/"),
            rule("Threads", " Barcelona "),
            rule("LinkedIn", "[LinkedInApp]"),
            rule("Instagram", "Instagram "),
            rule("Telegram", "Telegram-Android/"),
            rule("Weibo", "__weibo__", "WeiboliteiOS", "WeiboIntliOS"),
            rule("KakaoTalk", " KAKAOTALK"),
            rule("Microsoft Teams", " Teams/"),
            rule("Roblox App", "RobloxApp/"),
            rule("Chesscom-Android", "Chesscom-Android/"),
            rule("AncestryAndroid", "AncestryAndroid/"),
            rule("Roadrunner", "Roadrunner/IOS"),
            // Browsers that come with a phone or a computer.
            rule("Honor Browser", "HonorBrowser/", "bdhonorbrowser/"),
            rule("HeyTap Browser", "HeyTapBrowser/"),
            rule("VivoBrowser", "VivoBrowser/"),
            rule("HiBrowser", " HIBrowser/"),
            rule("Smart Lenovo Browser", " SLBrowser/"),
            // Browsers that people install.
            rule("Brave", "Safari/604.1 Brave", " (Brave)"),
            rule("Opera GX", " OPX/"),
            rule("Opera Touch", " OPT/"),
            rule("UC Browser", " UCMobile/"),
            rule("Baidu Explorer", " baiduboxapp/"),
            rule("Phoenix Browser", " PHX/"),
            rule("Lite Browser", " Lite Browser/"),
            rule("Open Wave", " OpenWave/"),
            rule("Mypal Browser", " Mypal/"),
            rule("Camoufox", "Camoufox"),
            rule("Wolvic Browser", " Wolvic/"),
            rule("Ladybird", " Ladybird/"),
            rule("SerenityOS Browser", "SerenityOS"),
            // Television sets.
            rule("Vewd Browser", " OMI/"),
            rule("NetCast Smart TV", " Colt/"),
            rule("SmartTV WebBrowser", " Thano/"),
            rule("Odin", " Odin/"),
            // Programs with a browser inside.
            rule("Steam Deck", "/Steam Deck"),
            rule("Steam GameOverlay", "Valve Steam GameOverlay"),
            rule("Steam Client", "Valve Steam Client", "Valve Client"),
            rule("OBS Studio", " OBS/"),
            rule("Adobe CEP", " AdobeCEP/"),
            rule("CitizenFX", " CitizenFX/"),
            rule("R2Client", " R2Client/"),
            rule("Qt Web Engine", " QtWebEngine/"));

    /**
     * Maps uap's names to one common name for each product on all devices. Names that are not listed are stored as uap
     * gives them.
     */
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

    private ProductNames() {}

    /** Replaces a base browser's name with that of a derived browser or app, if the header names one. */
    static String refined(String browser, String header) {
        return BASES.contains(browser) ? NEWER.nameIn(header).orElse(browser) : browser;
    }

    /** The stored name of what uap calls a browser's or a system's family. */
    static String ofFamily(@Nullable String family) {
        return family == null ? UNKNOWN : RENAMED.getOrDefault(family, family);
    }
}
