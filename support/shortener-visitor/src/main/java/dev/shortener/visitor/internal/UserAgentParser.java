package dev.shortener.visitor.internal;

import static dev.shortener.visit.Visitor.UNKNOWN;
import static dev.shortener.visitor.internal.NameRules.rule;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import ua_parser.Parser;

/** Reads a {@code User-Agent} header with uap. Slow to build and to call, so it stays off the event loop. */
final class UserAgentParser {
    /** uap-core's rules, which the build copies into this package. uap-java's own copy is no longer updated. */
    private static final String RULES = "regexes.yaml";

    /** The order matters, since a browser's header also names the browsers that it descends from. */
    private static final NameRules MAIN_BROWSERS = NameRules.of(
            rule("Microsoft Edge", " Edg"),
            rule("Opera", " OPR/"),
            rule("Samsung Internet", " SamsungBrowser/"),
            rule("Firefox", " Firefox/", " FxiOS/"),
            rule("Android WebView", "; wv)"),
            rule("Google Chrome", " Chrome/", " CriOS/"),
            rule("Safari", " Safari/"),
            rule("curl", "curl/"));

    private static final NameRules MAIN_SYSTEMS = NameRules.of(
            rule("Windows", "Windows"),
            rule("Android", "Android"),
            rule("iOS", "like Mac OS X", " CriOS/", " EdgiOS/"),
            rule("macOS", "Macintosh"),
            rule("ChromeOS", "CrOS"),
            rule("Linux", "Linux"));

    /**
     * uap names a device's model, not its kind. An Android browser that does not say Mobile is on a tablet, and so is an
     * iOS browser that poses as a Mac's.
     */
    private static final NameRules DEVICES = NameRules.of(
            rule("TV", "SMART-TV", "SmartTV", " TV"),
            rule("Console", "Xbox", "PlayStation", "Nintendo"),
            rule("Tablet", "iPad"),
            rule("Phone", "iPhone", "Mobi", "Opera Mini"),
            rule(UNKNOWN, "Dalvik"),
            rule("Tablet", "Android", " CriOS/", " EdgiOS/"),
            rule("Desktop", "Windows NT", "Macintosh", "X11"));

    /**
     * How much of a header uap gets for detecting crawlers. It finds a crawler's name only near the start, but would
     * try some 600 phone models on the whole text.
     */
    private static final int SPIDER_LENGTH = 128;

    private final Parser uap;

    UserAgentParser() {
        try (InputStream rules = UserAgentParser.class.getResourceAsStream(RULES)) {
            uap = new Parser(rules);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    UserAgent parse(String header) {
        if (BotRules.isBot(header, this::isSpider)) {
            return byMainNames(true, header);
        }
        return new UserAgent(
                false,
                ProductNames.refined(ProductNames.ofFamily(uap.parseUserAgent(withoutRepeats(header)).family), header),
                ProductNames.ofFamily(uap.parseOS(header).family),
                DEVICES.nameIn(header).orElse(UNKNOWN));
    }

    /**
     * Classifies a header without uap. This knows fewer browsers and only the main systems, but is quick enough for the
     * event loop.
     */
    static UserAgent glance(String header) {
        return byMainNames(BotRules.isBot(header, text -> false), header);
    }

    /** Names a bot by the browser that it poses as, so that a link's rules treat it as they would that browser. */
    private static UserAgent byMainNames(boolean bot, String header) {
        return new UserAgent(
                bot,
                ProductNames.refined(MAIN_BROWSERS.nameIn(header).orElse(UNKNOWN), header),
                MAIN_SYSTEMS.nameIn(header).orElse(UNKNOWN),
                DEVICES.nameIn(header).orElse(UNKNOWN));
    }

    /**
     * Cuts the header at its fourth "Mozilla", which no real browser has. uap's slowest patterns restart their match at
     * each occurrence.
     */
    private static String withoutRepeats(String header) {
        int at = header.indexOf("Mozilla");
        for (int seen = 1; seen < 4 && at >= 0; seen++) {
            at = header.indexOf("Mozilla", at + 1);
        }
        return at < 0 ? header : header.substring(0, at);
    }

    private boolean isSpider(String header) {
        String start = header.substring(0, Math.min(header.length(), SPIDER_LENGTH));
        return "Spider".equals(uap.parseDevice(start).family);
    }
}
