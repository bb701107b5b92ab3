package dev.shortener.http.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How users write an enum's constants, in settings and on the wire: {@code NOT_STARTED} is {@code not-started}. */
public final class EnumNames {
    private EnumNames() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Takes any letter case. */
    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String word) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> of(constant).equalsIgnoreCase(word))
                .findFirst();
    }

    /** Such as {@code read, create or admin}. */
    public static String choices(Class<? extends Enum<?>> type) {
        List<String> words =
                Stream.of(type.getEnumConstants()).map(EnumNames::of).toList();
        int last = words.size() - 1;
        return String.join(", ", words.subList(0, last)) + " or " + words.get(last);
    }
}
