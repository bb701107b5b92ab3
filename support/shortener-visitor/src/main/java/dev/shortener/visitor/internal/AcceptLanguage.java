package dev.shortener.visitor.internal;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads an {@code Accept-Language} header. {@link java.util.Locale.LanguageRange#parse} is too slow for every visit, and
 * refuses a whole header for one bad entry.
 */
public final class AcceptLanguage {
    /** Far more than a browser sends. What follows is ignored. */
    private static final int MAX_LENGTH = 256;

    private static final Pattern WEIGHT = Pattern.compile("[qQ]=(?:0(?:\\.\\d*)?|1(?:\\.0*)?)");

    private AcceptLanguage() {}

    /** The first of the languages with the highest weight, such as {@code de-AT}. Null if there is none, or it is {@code *}. */
    public static @Nullable String firstChoice(@Nullable String header) {
        if (header == null) {
            return null;
        }
        int comma = header.indexOf(',');
        String first = comma < 0 ? header : header.substring(0, comma);
        // Browsers start with a language that has no weight, which nothing can outweigh.
        return isTag(first) ? first : heaviest(header.substring(0, Math.min(header.length(), MAX_LENGTH)));
    }

    private static @Nullable String heaviest(String header) {
        String best = "";
        double bestWeight = 0;
        for (String entry : header.split(",", -1)) {
            String[] parts = entry.split(";", 2);
            // Some apps send a locale's name, such as en_US.
            String tag = parts[0].strip().replace('_', '-');
            double weight = parts.length == 1 ? 1 : weight(parts[1].strip());
            if (weight > bestWeight && (isTag(tag) || tag.equals("*"))) {
                best = tag;
                bestWeight = weight;
            }
        }
        return isTag(best) ? best : null;
    }

    private static double weight(String parameter) {
        return WEIGHT.matcher(parameter).matches() ? Double.parseDouble(parameter.substring(2)) : 0;
    }

    private static boolean isTag(String text) {
        if (text.isEmpty() || text.length() > MAX_LENGTH) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
            if (!letter && (i == 0 || (c != '-' && (c < '0' || c > '9')))) {
                return false;
            }
        }
        return true;
    }
}
