package dev.shortener.link;

import static dev.shortener.link.LinkOptions.MAX_TAGS;
import static dev.shortener.link.LinkOptions.MAX_TITLE_LENGTH;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.TagNames;
import dev.shortener.internal.Text;
import dev.shortener.internal.routing.RoutingLimits;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The limits on a field's value that hold whatever the settings and the time are. Most fields have none. */
final class FieldLimits {

    private static final int MAX_PASSWORD = 1024;
    private static final long MAX_VISITS = 1_000_000_000_000L;

    private FieldLimits() {}

    /** Refuses a value past its field's limits, and returns any other as it is to be stored. */
    static Object check(LinkField field, Object value) {
        field.type().requireInstance(field, value);
        return switch (field) {
            case TITLE -> title(((String) value).strip());
            case TAGS -> tags((List<?>) value);
            case MAX_VISITS -> visitLimit((Long) value);
            case PASSWORD -> password((String) value);
            case RULES -> RoutingLimits.rules(FieldType.items(value, Rule.class));
            case SPLIT -> RoutingLimits.split(FieldType.items(value, Variant.class));
            default -> value;
        };
    }

    private static String title(String title) {
        require(Text.length(title) <= MAX_TITLE_LENGTH, "A title has at most " + MAX_TITLE_LENGTH + " characters.");
        require(
                Text.isPlain(title.replace('\n', ' ').replace('\r', ' ').replace('\t', ' ')),
                "A title cannot contain control characters.");
        return title;
    }

    private static List<String> tags(List<?> tags) {
        Set<String> distinct = new LinkedHashSet<>();
        for (Object tag : tags) {
            distinct.add(TagNames.check((String) tag));
            require(distinct.size() <= MAX_TAGS, "A link has at most " + MAX_TAGS + " tags.");
        }
        return List.copyOf(distinct);
    }

    private static long visitLimit(long limit) {
        require(
                limit >= 1 && limit <= MAX_VISITS,
                "A visit limit is from 1 to " + MAX_VISITS + "; leave it out for none.");
        return limit;
    }

    private static String password(String password) {
        require(
                Text.length(password) <= MAX_PASSWORD && Text.isPlain(password),
                "A password has at most " + MAX_PASSWORD + " characters and no control characters.");
        return password;
    }

    private static void require(boolean holds, String detail) {
        if (!holds) {
            throw new ShortenerException(Problem.INVALID_REQUEST, detail);
        }
    }
}
