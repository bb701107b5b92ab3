package dev.shortener.visitor.internal;

import java.util.List;
import java.util.Set;

/**
 * Finds words that name a bot's job in a user agent. A stem counts if it ends a word, with at most a known suffix, as
 * in {@code Googlebot} and {@code LinkCheckerPro}. It does not count in other words, such as {@code Botswana} and
 * {@code embedded}.
 */
final class BotWords {
    private static final List<String> STEMS = List.of(
            "bot",
            "crawl",
            "spider",
            "scrap",
            "index",
            "archiv",
            "fetch",
            "feed",
            "rss",
            "preview",
            "lookup",
            "metadata",
            "embed",
            "unfurl",
            "externalhit",
            "external hit",
            "externalagent",
            "imageproxy",
            "image proxy",
            "mailproxy",
            "mail proxy",
            "screenshot",
            "monitor",
            "uptime",
            "synthetic",
            "probe",
            "check",
            "checklink",
            "scan",
            "validat",
            "verif",
            "audit",
            "inspect",
            "lighthouse",
            "prerender",
            "favicon",
            "onebox");

    private static final Set<String> ENDINGS =
            Set.of("", "s", "e", "y", "r", "er", "or", "ner", "ing", "ning", "ion", "ly", "ier", "ication");

    private BotWords() {}

    static boolean occurIn(String header) {
        String words = words(header);
        for (String stem : STEMS) {
            int at = words.indexOf(stem);
            while (at >= 0) {
                int wordEnd = words.indexOf(' ', at + stem.length());
                int last = words.lastIndexOf(stem, wordEnd - stem.length());
                if (ENDINGS.contains(words.substring(last + stem.length(), wordEnd))) {
                    return true;
                }
                at = words.indexOf(stem, wordEnd);
            }
        }
        return false;
    }

    /**
     * Splits the header into lower-case words, each followed by a space. A capital after a small letter starts a new
     * word.
     */
    private static String words(String header) {
        var words = new StringBuilder(header.length() + 16);
        char previous = ' ';
        for (int i = 0; i < header.length(); i++) {
            char next = header.charAt(i);
            if (Character.isUpperCase(next) && Character.isLowerCase(previous)) {
                words.append(' ');
            }
            words.append(Character.isLetter(next) ? Character.toLowerCase(next) : ' ');
            previous = next;
        }
        return words.append(' ').toString();
    }
}
