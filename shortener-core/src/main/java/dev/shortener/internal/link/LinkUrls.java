package dev.shortener.internal.link;

import dev.shortener.ShortenerException;
import dev.shortener.internal.routing.FieldPath;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Rule;
import dev.shortener.link.Target;
import dev.shortener.link.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The one place that knows where a link has URLs: its target, its rules, its split and its fallback. */
public final class LinkUrls {
    private LinkUrls() {}

    /**
     * The values with each URL replaced by what the check returns for it. A refusal names the URL's place, except the
     * target's, which needs no naming.
     */
    public static LinkValues checked(LinkValues values, UnaryOperator<String> check) {
        LinkValues changed = values;
        if (values.get(LinkField.TARGET) instanceof String url) {
            changed = changed.with(LinkField.TARGET, check.apply(url));
        }
        if (values.get(LinkField.FALLBACK_URL) instanceof String url) {
            changed = changed.with(LinkField.FALLBACK_URL, at(FieldPath.of(LinkField.FALLBACK_URL), url, check));
        }
        if (values.has(LinkField.RULES)) {
            List<Rule> rules = new ArrayList<>();
            for (Rule rule : values.rules()) {
                FieldPath place =
                        FieldPath.of(LinkField.RULES).item(rules.size()).part("url");
                rules.add(new Rule(rule.name(), rule.when(), at(place, rule.url(), check)));
            }
            changed = changed.with(LinkField.RULES, rules);
        }
        if (values.has(LinkField.SPLIT)) {
            List<Variant> split = new ArrayList<>();
            for (Variant variant : values.split()) {
                FieldPath place =
                        FieldPath.of(LinkField.SPLIT).item(split.size()).part("url");
                split.add(new Variant(variant.name(), at(place, variant.url(), check), variant.weight()));
            }
            changed = changed.with(LinkField.SPLIT, split);
        }
        return changed;
    }

    public static Stream<String> all(LinkValues values) {
        return Stream.of(
                        Stream.ofNullable(values.get(LinkField.TARGET, String.class)),
                        values.rules().stream().map(Rule::url),
                        values.split().stream().map(Variant::url),
                        Stream.ofNullable(values.get(LinkField.FALLBACK_URL, String.class)))
                .flatMap(urls -> urls);
    }

    /** One blocked host stops the whole link, whichever visitors were meant for it. */
    public static boolean isAnyBlocked(LinkValues values, TargetPolicy targets) {
        return targets.blocksAny() && all(values).map(Target::new).anyMatch(targets::isBlocked);
    }

    private static String at(FieldPath place, String url, UnaryOperator<String> check) {
        try {
            return check.apply(url);
        } catch (ShortenerException e) {
            throw place.refusal(e.problem(), e.getMessage());
        }
    }
}
