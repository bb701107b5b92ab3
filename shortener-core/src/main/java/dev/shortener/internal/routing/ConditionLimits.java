package dev.shortener.internal.routing;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.shortener.internal.Text;
import dev.shortener.link.Condition;
import dev.shortener.link.Trait;
import dev.shortener.visit.Visitor;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a condition that is too large, or that no visit could meet. Which systems, devices and browsers exist depends
 * on who classifies the visitors, so those names are checked later, against the statistics.
 */
final class ConditionLimits {
    private static final int MAX_NAMES = 300;
    private static final int MAX_NAME_BYTES = 100;
    private static final int MAX_PARAMETERS = 20;
    private static final int MAX_PARAMETER_BYTES = 1024;
    private static final Instant LAST_TIME = Instant.parse("9999-12-31T23:59:59Z");
    private static final Pattern LANGUAGE = Pattern.compile("([A-Za-z]{2,3})(?:-[A-Za-z0-9]{2,8})*+");
    private static final Pattern HOST = Pattern.compile("\\w[\\w-]*+(?:\\.[\\w-]++)*+|\\[[0-9A-Fa-f:.]++]");

    /** Such as {@code deu}: browsers send the two-letter code of a language that has one. */
    private static final Set<String> LONG_LANGUAGE_CODES = KnownNames.of(Trait.LANGUAGE).stream()
            .map(code -> Locale.forLanguageTag(code).getISO3Language())
            .collect(toUnmodifiableSet());

    private ConditionLimits() {}

    /** The condition as it is to be stored. */
    static Condition check(FieldPath place, Condition when) {
        place.require(
                !when.equals(Condition.NONE),
                "A rule needs at least one condition. The link's own URL takes the visits that no rule does.");
        Map<Trait, List<String>> traits = new EnumMap<>(Trait.class);
        when.traits().forEach((trait, names) -> traits.put(trait, names(place.part(trait.plural()), trait, names)));
        requireQuery(place.part("query"), when.query());
        Instant after = time(place.part("after"), when.after());
        Instant before = time(place.part("before"), when.before());
        place.part("before")
                .require(
                        after == null || before == null || after.isBefore(before),
                        "The rule would end before it starts.");
        return new Condition(traits, when.query(), after, before);
    }

    private static List<String> names(FieldPath place, Trait trait, List<String> given) {
        place.require(!given.isEmpty() && given.size() <= MAX_NAMES, "The list has 1 to " + MAX_NAMES + " names.");
        List<String> names = given.stream().map(String::strip).distinct().toList();
        for (String name : names) {
            place.require(
                    !name.isEmpty() && Text.fitsBytes(name, MAX_NAME_BYTES) && Text.isPlain(name),
                    "A name has 1 to " + MAX_NAME_BYTES + " bytes and no control characters.");
            switch (trait) {
                case COUNTRY ->
                    place.require(
                            KnownNames.has(trait, name),
                            "'" + name + "' is no country's code. Use two letters of ISO 3166, such as DE, GB or US.");
                case LANGUAGE ->
                    place.require(
                            isLanguage(name), "'" + name + "' is no language's code. Use one such as de, ja or pt-BR.");
                case REFERRER ->
                    place.require(
                            HOST.matcher(name).matches() && (!name.matches("[\\w-]+") || isSingleWordReferrer(name)),
                            "'" + name
                                    + "' is no referrer. Use Direct, or a host alone and in ASCII, such as example.com.");
                default -> {}
            }
        }
        return names;
    }

    /** Any other single word, such as {@code Facebook}, is a site's name given in place of its host. */
    private static boolean isSingleWordReferrer(String name) {
        return KnownNames.has(Trait.REFERRER, name) || name.equalsIgnoreCase("localhost");
    }

    private static boolean isLanguage(String name) {
        Matcher tag = LANGUAGE.matcher(name);
        if (!tag.matches()) {
            return name.equalsIgnoreCase(Visitor.UNKNOWN);
        }
        String code = tag.group(1).toLowerCase(Locale.ROOT);
        return code.length() == 2 ? KnownNames.has(Trait.LANGUAGE, code) : !LONG_LANGUAGE_CODES.contains(code);
    }

    private static void requireQuery(FieldPath place, Map<String, @Nullable String> query) {
        place.require(
                query.size() <= MAX_PARAMETERS, "A rule looks at no more than " + MAX_PARAMETERS + " parameters.");
        query.forEach((name, value) -> {
            String both = name + Objects.toString(value, "");
            place.require(
                    !name.isEmpty() && Text.fitsBytes(both, MAX_PARAMETER_BYTES) && Text.isPlain(both),
                    "A parameter has a name, at most 1,024 bytes with its value, and no control characters.");
        });
    }

    private static @Nullable Instant time(FieldPath place, @Nullable Instant time) {
        if (time == null) {
            return null;
        }
        place.require(
                !time.isBefore(Instant.EPOCH) && !time.isAfter(LAST_TIME), "A time is in the years 1970 to 9999.");
        return time.truncatedTo(ChronoUnit.MILLIS);
    }
}
