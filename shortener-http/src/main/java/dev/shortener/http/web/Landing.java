package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.code.Code;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Where a visitor whom the rule editor's form describes would land. The core's matcher picks the rule.
 *
 * @param verdict why, as a sentence
 * @param places one, or each variant of a split, or none where the link leads nowhere
 */
record Landing(String verdict, List<Outcome> places) {
    static final String QUERY = "visitor.query";
    static final String TIME = "visitor.time";

    /** The traits that are chosen from a list. Any site can be a referrer, so that one is typed. */
    static final List<Trait> CHOSEN =
            Stream.of(Trait.values()).filter(trait -> trait != Trait.REFERRER).toList();

    private static final int MAX_TYPED_CHOICES = 1000;

    static String input(Trait trait) {
        return "visitor." + trait.name().toLowerCase(Locale.ROOT);
    }

    /** The names to choose from: the known ones, then any other that a saved or typed rule has, or that is chosen now. */
    static List<String> choices(Trait trait, List<Rule> rules, Form form) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        seen.addAll(List.of("", Visitor.UNKNOWN));
        Stream<String> inRules = rules.stream()
                .flatMap(rule -> rule.when().traits().getOrDefault(trait, List.of()).stream())
                .map(name -> TraitNames.shown(trait, name));
        Stream<String> inForm = FormRows.RULES.read(form).stream()
                .flatMap(row -> Stream.of(row.getOrDefault(new ConditionField.Names(trait).part(), "")
                        .split(",", -1)))
                .map(name -> TraitNames.shown(trait, name.strip()))
                .limit(MAX_TYPED_CHOICES);
        return Stream.of(TraitNames.offered(trait).stream(), inRules, inForm, Stream.of(form.get(input(trait))))
                .flatMap(names -> names)
                .filter(seen::add)
                .toList();
    }

    /** @param values the link's values, with the rules and the split to try */
    static Landing of(Form form, Link link, LinkValues values, PageFrame frame) {
        Formats formats = frame.formats();
        Instant at = form.has(TIME)
                ? form.require(TIME, () -> FormValues.time(form.get(TIME), formats.zone()))
                : frame.now();
        return whileClosed(link, at)
                .or(() -> values.ruleFor(visit(form, link.code()), at)
                        .map(rule -> new Landing(
                                "Rule " + (values.rules().indexOf(rule) + 1) + " takes this visitor.",
                                List.of(Outcome.of(rule, formats)))))
                .orElseGet(() -> new Landing(
                        values.split().isEmpty()
                                ? "No rule takes this visitor."
                                : "No rule takes this visitor, so the split decides by their address.",
                        Outcome.withoutRule(values)));
    }

    private static Optional<Landing> whileClosed(Link link, Instant at) {
        if (link.state() == Link.State.DISABLED) {
            return Optional.of(new Landing("Nowhere: the link is disabled.", List.of()));
        }
        if (link.state() == Link.State.BLOCKED) {
            return Optional.of(new Landing("Nowhere: one of the link's saved URLs has a blocked host.", List.of()));
        }
        if (link.startsAt() != null && at.isBefore(link.startsAt())) {
            return Optional.of(new Landing("Nowhere: the link has not started at that time.", List.of()));
        }
        if (link.state() != Link.State.USED_UP && (link.expire() == null || at.isBefore(link.expire()))) {
            return Optional.empty();
        }
        String fallback = link.values().get(LinkField.FALLBACK_URL, String.class);
        return Optional.of(
                fallback == null
                        ? new Landing("Nowhere: the link has ended by that time.", List.of())
                        : new Landing(
                                "The link has ended by that time.",
                                List.of(new Outcome("Fallback", "Everyone, uncounted", fallback))));
    }

    private static Visit visit(Form form, Code code) {
        Function<Trait, String> name =
                trait -> TraitNames.stored(trait, form.get(input(trait)).strip());
        Visitor visitor = Visitor.person()
                .system(name.apply(Trait.SYSTEM))
                .device(name.apply(Trait.DEVICE))
                .browser(name.apply(Trait.BROWSER))
                .country(name.apply(Trait.COUNTRY))
                .language(name.apply(Trait.LANGUAGE))
                .referrer(name.apply(Trait.REFERRER)
                        .replaceFirst("^[\\w-]+://", "")
                        .replaceFirst("(:\\d+)?([/?#].*)?$", ""))
                .build();
        // The core takes a query as a request carries it, with one character for each byte.
        byte[] query = form.get(QUERY).strip().replaceFirst("^\\?", "").getBytes(UTF_8);
        return Visit.of(code.value(), visitor).withQuery(new String(query, ISO_8859_1));
    }
}
