package dev.shortener.http.visitor;

import static dev.shortener.http.visitor.Marks.mark;
import static dev.shortener.visit.Visitor.UNKNOWN;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import ua_parser.Parser;

/** Reads a {@code User-Agent} header with uap. Slow to build and to call, so it stays off the event loop. */
final class AgentParser {
    /** uap-core's rules as uap-scala publishes them. uap-java runs them, but its own copy is no longer updated. */
    private static final String RULES = "/regexes.yaml";

    /** In order, since each browser also names the ones that it descends from. */
    private static final Marks MAIN_BROWSERS = Marks.of(
            mark("Microsoft Edge", " Edg"),
            mark("Opera", " OPR/"),
            mark("Samsung Internet", " SamsungBrowser/"),
            mark("Firefox", " Firefox/", " FxiOS/"),
            mark("Android WebView", "; wv)"),
            mark("Google Chrome", " Chrome/", " CriOS/"),
            mark("Safari", " Safari/"),
            mark("curl", "curl/"));

    private static final Marks MAIN_SYSTEMS = Marks.of(
            mark("Windows", "Windows"),
            mark("Android", "Android"),
            mark("iOS", "like Mac OS X", " CriOS/", " EdgiOS/"),
            mark("macOS", "Macintosh"),
            mark("ChromeOS", "CrOS"),
            mark("Linux", "Linux"));

    /**
     * uap names a device's model, not its kind. An Android browser that does not say Mobile is on a tablet, and so is an
     * iOS browser that poses as a Mac's.
     */
    private static final Marks DEVICES = Marks.of(
            mark("TV", "SMART-TV", "SmartTV", " TV"),
            mark("Console", "Xbox", "PlayStation", "Nintendo"),
            mark("Tablet", "iPad"),
            mark("Phone", "iPhone", "Mobi", "Opera Mini"),
            mark(UNKNOWN, "Dalvik"),
            mark("Tablet", "Android", " CriOS/", " EdgiOS/"),
            mark("Desktop", "Windows NT", "Macintosh", "X11"));

    /** uap looks for a crawler's name only near the start, but tries some 600 phone models on all that it is given. */
    private static final int SPIDER_LENGTH = 128;

    private final Parser uap;

    AgentParser() {
        try (InputStream rules = AgentParser.class.getResourceAsStream(RULES)) {
            uap = new Parser(rules);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Agent parse(String header) {
        if (BotRules.isBot(header, this::isSpider)) {
            return Agent.BOT;
        }
        return new Agent(
                false,
                Names.refined(Names.ofFamily(uap.parseUserAgent(withoutRepeats(header)).family), header),
                Names.ofFamily(uap.parseOS(header).family),
                DEVICES.nameIn(header).orElse(UNKNOWN));
    }

    /** Knows fewer browsers and only the main systems, but is quick enough for the event loop. */
    static Agent glance(String header) {
        if (BotRules.isBot(header, text -> false)) {
            return Agent.BOT;
        }
        return new Agent(
                false,
                Names.refined(MAIN_BROWSERS.nameIn(header).orElse(UNKNOWN), header),
                MAIN_SYSTEMS.nameIn(header).orElse(UNKNOWN),
                DEVICES.nameIn(header).orElse(UNKNOWN));
    }

    /** uap's slowest rules start over at each "Mozilla". No browser says it four times, so the header ends there. */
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
