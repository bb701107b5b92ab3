package dev.shortener.internal.routing;

import dev.shortener.internal.target.Location;
import dev.shortener.link.Condition;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tries rules on one visit. Not thread-safe. */
public final class RuleMatcher {
    private static final Trait[] TRAITS = Trait.values();

    private final Visitor visitor;
    private final String query;
    private final long millis;

    /** Read when the first rule asks for it. */
    private @Nullable Map<String, Set<String>> parameters;

    public RuleMatcher(Visit visit, long millis) {
        this.visitor = visit.visitor();
        this.query = visit.query().orElse("");
        this.millis = millis;
    }

    /** The index of the first rule that takes the visit, or -1. */
    public int firstMatch(List<Rule> rules) {
        for (int i = 0; i < rules.size(); i++) {
            if (meets(rules.get(i).when())) {
                return i;
            }
        }
        return -1;
    }

    private boolean meets(Condition when) {
        if ((when.after() != null && millis < when.after().toEpochMilli())
                || (when.before() != null && millis >= when.before().toEpochMilli())) {
            return false;
        }
        for (Trait trait : TRAITS) {
            List<String> names = when.traits().get(trait);
            if (names != null && !hasAny(trait, names)) {
                return false;
            }
        }
        return when.query().isEmpty() || hasAll(when.query());
    }

    private boolean hasAny(Trait trait, List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            if (has(trait, names.get(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean has(Trait trait, String name) {
        return switch (trait) {
            case SYSTEM -> name.equalsIgnoreCase(visitor.system());
            case DEVICE -> name.equalsIgnoreCase(visitor.device());
            case BROWSER -> name.equalsIgnoreCase(visitor.browser());
            case COUNTRY -> name.equalsIgnoreCase(visitor.country());
            case LANGUAGE -> isInLanguage(visitor.language(), name);
            case REFERRER -> isUnderHost(visitor.referrer(), name);
        };
    }

    private boolean hasAll(Map<String, @Nullable String> wanted) {
        if (parameters == null) {
            parameters = Location.parametersOf(query);
        }
        for (Map.Entry<String, @Nullable String> each : wanted.entrySet()) {
            Set<String> values = parameters.get(each.getKey());
            if (values == null || (each.getValue() != null && !values.contains(each.getValue()))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInLanguage(String tag, String language) {
        int end = language.length();
        return tag.regionMatches(true, 0, language, 0, end) && (tag.length() == end || tag.charAt(end) == '-');
    }

    /** A single word, such as {@code Direct}, is no top-level domain. */
    private static boolean isUnderHost(String referrer, String host) {
        int start = referrer.length() - host.length();
        return referrer.regionMatches(true, start, host, 0, host.length())
                && (start == 0 || (host.indexOf('.') > 0 && referrer.charAt(start - 1) == '.'));
    }
}
