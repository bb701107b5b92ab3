package dev.shortener.http.web;

import dev.shortener.http.text.CountryNames;
import dev.shortener.link.Trait;
import java.text.Collator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The names in a rule as the pages show them. People read and type "Germany" where the core has {@code DE}. */
final class TraitNames {
    private static final Map<Trait, Map<String, String>> CODES =
            Map.of(Trait.COUNTRY, codesByName(Trait.COUNTRY), Trait.LANGUAGE, codesByName(Trait.LANGUAGE));

    private TraitNames() {}

    static String label(Trait trait) {
        return switch (trait) {
            case SYSTEM -> "System";
            case DEVICE -> "Device";
            case BROWSER -> "Browser";
            case COUNTRY -> "Country";
            case LANGUAGE -> "Language";
            case REFERRER -> "Referrer";
        };
    }

    /** A language with a region, such as {@code pt-BR}, stays as it is. */
    static String shown(Trait trait, String name) {
        if (name.length() != 2) {
            return name;
        }
        return switch (trait) {
            case COUNTRY -> CountryNames.of(name.toUpperCase(Locale.ROOT));
            case LANGUAGE -> Locale.forLanguageTag(name).getDisplayLanguage(Locale.US);
            default -> name;
        };
    }

    /** The core's name for what was typed. Anything unknown stays, for the core to judge. */
    static String stored(Trait trait, String typed) {
        return CODES.getOrDefault(trait, Map.of()).getOrDefault(typed, typed);
    }

    /** The names to choose from, as they are shown. */
    static List<String> offered(Trait trait) {
        Map<String, String> codes = CODES.get(trait);
        return codes == null ? trait.knownNames() : List.copyOf(codes.keySet());
    }

    private static Map<String, String> codesByName(Trait trait) {
        Collator ignoringCaseAndAccents = Collator.getInstance(Locale.US);
        ignoringCaseAndAccents.setStrength(Collator.PRIMARY);
        Map<String, String> codes = new TreeMap<>(ignoringCaseAndAccents);
        trait.knownNames().forEach(code -> codes.putIfAbsent(shown(trait, code), code));
        return codes;
    }
}
