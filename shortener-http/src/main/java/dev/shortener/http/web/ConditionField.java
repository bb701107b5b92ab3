package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.Condition;
import dev.shortener.link.Trait;
import java.net.URLDecoder;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that a rule can ask of a visit, and how its input shows and reads it. */
sealed interface ConditionField {
    /** In the order in which a rule shows them. */
    List<ConditionField> ALL = Stream.<ConditionField>concat(
                    Stream.of(Trait.values()).map(Names::new), Stream.of(new Query(), new Time(true), new Time(false)))
            .toList();

    /** The input's name within its rule. */
    String part();

    String label();

    String hint();

    /** Empty if the condition does not have this part. */
    String write(Condition when, Formats formats);

    /** The condition, with this part as it was typed. */
    Condition read(Condition when, String text, ZoneId zone);

    /** The condition, with this part as the other has it. */
    Condition copy(Condition when, Condition other);

    /** A list of names, of which the visitor must have one. */
    record Names(Trait trait) implements ConditionField {
        @Override
        public String part() {
            return "when." + trait.plural();
        }

        @Override
        public String label() {
            return TraitNames.label(trait);
        }

        @Override
        public String hint() {
            return switch (trait) {
                case SYSTEM, DEVICE, BROWSER -> "Any of these, with commas between them.";
                case COUNTRY -> "Any of these, such as Germany, Austria or DE, AT.";
                case LANGUAGE -> "The visitor's first choice is any of these, such as German, pt-BR.";
                case REFERRER -> "Any of these sites or their subdomains, such as facebook.com, t.co. Direct is none.";
            };
        }

        /** The names that one click adds. */
        List<String> common() {
            return switch (trait) {
                case SYSTEM, BROWSER -> trait.knownNames().subList(0, 5);
                case DEVICE -> trait.knownNames().subList(0, 3);
                default -> List.of();
            };
        }

        @Override
        public String write(Condition when, Formats formats) {
            return TagField.write(when.traits().getOrDefault(trait, List.of()).stream()
                    .map(name -> TraitNames.shown(trait, name))
                    .toList());
        }

        @Override
        public Condition read(Condition when, String text, ZoneId zone) {
            return when.with(
                    trait,
                    TagField.read(text, "name").stream()
                            .map(name -> TraitNames.stored(trait, name))
                            .toList());
        }

        @Override
        public Condition copy(Condition when, Condition other) {
            return when.with(trait, other.traits().getOrDefault(trait, List.of()));
        }
    }

    /** The parameters that the short URL must have, written as in a URL. */
    record Query() implements ConditionField {
        private static final Pattern SPECIAL = Pattern.compile("[%&=+?]|^ | $");
        private static final Pattern LONE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

        @Override
        public String part() {
            return "when.query";
        }

        @Override
        public String label() {
            return "Query";
        }

        @Override
        public String hint() {
            return "The short link has all of these after its ?, such as from=mail&promo. A name alone takes any value.";
        }

        @Override
        public String write(Condition when, Formats formats) {
            StringJoiner text = new StringJoiner("&");
            when.query().forEach((name, value) -> text.add(escape(name) + (value == null ? "" : "=" + escape(value))));
            return text.toString();
        }

        @Override
        public Condition read(Condition when, String text, ZoneId zone) {
            Map<String, @Nullable String> query = new HashMap<>();
            for (String parameter : text.replaceFirst("^\\?", "").split("&", -1)) {
                String[] sides = parameter.split("=", 2);
                String name = unescape(sides[0]);
                if (query.containsKey(name)) {
                    throw new ShortenerException(
                            Problem.INVALID_REQUEST, "A name is given twice. Make a rule for each of its values.");
                }
                if (!parameter.isBlank()) {
                    query.put(name, sides.length == 1 ? null : unescape(sides[1]));
                }
            }
            return new Condition(when.traits(), query, when.after(), when.before());
        }

        @Override
        public Condition copy(Condition when, Condition other) {
            return new Condition(when.traits(), other.query(), when.after(), when.before());
        }

        private static String escape(String text) {
            return SPECIAL.matcher(text).replaceAll(found -> Urls.encode(found.group()));
        }

        private static String unescape(String text) {
            return URLDecoder.decode(LONE_PERCENT.matcher(text.strip()).replaceAll("%25"), UTF_8);
        }
    }

    /** When the rule starts, or else when it ends. */
    record Time(boolean start) implements ConditionField {
        @Override
        public String part() {
            return start ? "when.after" : "when.before";
        }

        @Override
        public String label() {
            return start ? "From" : "Until";
        }

        @Override
        public String hint() {
            return start ? "The rule applies from this time on." : "The rule stops at this time.";
        }

        @Override
        public String write(Condition when, Formats formats) {
            Instant time = of(when);
            return time == null ? "" : formats.input(time);
        }

        @Override
        public Condition read(Condition when, String text, ZoneId zone) {
            return with(when, FormValues.time(text, zone));
        }

        @Override
        public Condition copy(Condition when, Condition other) {
            return with(when, of(other));
        }

        private @Nullable Instant of(Condition when) {
            return start ? when.after() : when.before();
        }

        private Condition with(Condition when, @Nullable Instant time) {
            return start ? when.withAfter(time) : when.withBefore(time);
        }
    }
}
