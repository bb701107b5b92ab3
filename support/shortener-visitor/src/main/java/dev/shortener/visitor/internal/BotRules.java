package dev.shortener.visitor.internal;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Detects bots by how their user agents describe them, since no list of names stays complete. The rules favour people,
 * because a person misclassified as a bot is kept out of a link that has a visit limit.
 */
final class BotRules {
    /**
     * Fields that are removed before matching, because a phone's maker, owner or carrier can put any word in them: the
     * Android model, and the device details that Meta's apps add.
     */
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

    /** Signs of a contact URL or mail address, which bots include and browsers do not. */
    private static final List<String> ADDRESSES = List.of("http:", "https:", "www.", ".com/", ".com)", "mailto:");

    /** Real browsers and old phones that say {@code compatible;}, which otherwise marks a bot. */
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

    /**
     * Prefixes of link-preview fetchers that give only a product's name. The same products' in-app browsers start their
     * headers differently.
     */
    private static final List<String> PREVIEWS =
            List.of("whatsapp/", "microsoft office", "mozilla/4.0 (compatible; ms-office", "google", "viber");

    /** Monitors that add only their name to a browser's header. */
    private static final List<String> MONITORS =
            List.of("pingdom", "gtmetrix", "catchpoint", "thousandeyes", " ptst/", "mediapartners-google");

    /** HTTP tools that are not counted as bots, although their headers include a URL. */
    private static final List<String> TOOLS = List.of("node-fetch", "got ", "got/", "k6/", "grafana k6/", "go-resty/");

    /**
     * Marks Java ME feature phones, whose free-text headers are exempt from {@link #hasBotHabits}. A bot that poses as
     * such a phone also names its job, which {@link BotWords} finds.
     */
    private static final String FEATURE_PHONE = "midp";

    private BotRules() {}

    /**
     * Whether these rules or a second opinion find a bot.
     *
     * @param secondOpinion gets the header without its device fields and lookalikes. It is not asked about a header
     *     that starts with {@code Mozilla/}, where uap is slowest and takes browsers such as Silk and Sogou for
     *     crawlers
     */
    static boolean isBot(String header, Predicate<String> secondOpinion) {
        String own = withoutMisleadingParts(header);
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

    private static String withoutMisleadingParts(String header) {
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
