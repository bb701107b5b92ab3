package dev.shortener.visitor.internal;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells bots by how they describe themselves, since no list of names stays complete. Calling a person a bot is the worse
 * mistake: it keeps them out of a link that has a visit limit.
 */
final class BotRules {
    /** What a phone's maker, owner or carrier wrote, which can be any word: an Android's model, and what Meta's apps add. */
    private static final List<Pattern> DEVICE_FIELDS = Stream.of(
                    ";[^;]{1,80} Build/", "\\(Linux; Android [\\d.]++; [^;)]{1,80}+\\)", "FB(?:CR|MF|BD|DV)/[^;]*+")
            .map(Pattern::compile)
            .toList();

    /** Phones, apps and HTTP tools whose names would set off a rule here or in uap. */
    private static final List<String> LOOKALIKES = List.of(
            "CUBOT",
            "Cubot",
            "cubot",
            "Botocore",
            "Boto3",
            "Boto/",
            "DeveloperPreview",
            "WinHttp",
            "WinHTTP",
            "Python-urllib",
            "Java/",
            "Google-HTTP-Java-Client",
            "Google-API-",
            "google-api-",
            "GoogleEarth",
            "Amazon.com/");

    /** Bots say where to complain. */
    private static final List<String> ADDRESSES = List.of("http:", "https:", "www.", ".com/", ".com)", "mailto:");

    /** Bots pose as merely compatible with a browser. So did these browsers, and the phones of their time. */
    private static final List<String> COMPATIBLE_BROWSERS = List.of(
            "compatible; msie",
            "compatible;msie",
            "compatible; konqueror",
            "compatible; win32",
            "lotus-notes",
            "netfront",
            "netgem",
            "go.web",
            "teleca",
            "polaris",
            "symbian");

    /** Previews that name only their product, which is not how its in-app browser starts. */
    private static final List<String> PREVIEWS =
            List.of("whatsapp/", "microsoft office", "mozilla/4.0 (compatible; ms-office", "google", "viber");

    /** Monitors that add only their name to a browser's header. */
    private static final List<String> MONITORS =
            List.of("pingdom", "gtmetrix", "catchpoint", "thousandeyes", " ptst/", "mediapartners-google");

    /** HTTP tools that give their home page, as bots do. */
    private static final List<String> TOOLS = List.of("node-fetch", "got ", "got/", "k6/", "grafana k6/", "go-resty/");

    /** The phones that ran Java. Their headers are free text, and a bot that poses as one also names its job. */
    private static final String FEATURE_PHONE = "midp";

    private BotRules() {}

    /**
     * Whether these rules or a second opinion find a bot.
     *
     * @param secondOpinion gets the header without its lookalikes, and none that starts as a browser's does: on those
     *     uap is slowest, and takes browsers such as Silk and Sogou for crawlers
     */
    static boolean isBot(String header, Predicate<String> secondOpinion) {
        String own = ownWords(header);
        String lower = own.toLowerCase(Locale.ROOT);
        if (TOOLS.stream().anyMatch(lower::startsWith)) {
            return false;
        }
        return BotWords.occurIn(own)
                || MONITORS.stream().anyMatch(lower::contains)
                || PREVIEWS.stream().anyMatch(lower::startsWith)
                || (!lower.contains(FEATURE_PHONE) && hasBotHabits(lower))
                || (!lower.startsWith("mozilla/") && secondOpinion.test(own));
    }

    private static String ownWords(String header) {
        String own = header;
        for (Pattern field : DEVICE_FIELDS) {
            own = field.matcher(own).replaceAll("_");
        }
        for (String lookalike : LOOKALIKES) {
            own = own.replace(lookalike, "_");
        }
        return own;
    }

    private static boolean hasBotHabits(String lower) {
        return ADDRESSES.stream().anyMatch(lower::contains)
                || (lower.contains("compatible;")
                        && COMPATIBLE_BROWSERS.stream().noneMatch(lower::contains));
    }
}
