package dev.shortener.http.web;

import static dev.shortener.http.web.FormRows.NAME;
import static dev.shortener.http.web.FormRows.RULES;
import static dev.shortener.http.web.FormRows.SPLIT;
import static dev.shortener.http.web.FormRows.URL;
import static dev.shortener.http.web.FormRows.WEIGHT;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.Trait;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a button of the rule editor does to the rows of its form. Nothing is stored by a step: the form comes back changed,
 * with the focus where the person goes on, so the editor needs no script.
 */
enum RoutingStep {
    ADD_RULE,
    ADD_APP_STORES,
    MOVE_UP,
    MOVE_DOWN,
    REMOVE_RULE,
    ADD_CONDITION,
    REMOVE_CONDITION,
    ADD_VARIANT,
    REMOVE_VARIANT,
    REMOVE_SPLIT;

    static final String APP_STORE = "App Store";
    static final String GOOGLE_PLAY = "Google Play";

    private static final Pattern BUTTON = Pattern.compile("([A-Z_]+)-(\\d{1,3})-(.*)");

    /** The value, and the id, of the button that takes this step. */
    String button() {
        return button(0);
    }

    String button(int row) {
        return name() + "-" + row + "-";
    }

    String button(int row, ConditionField field) {
        return button(row) + field.part();
    }

    /**
     * Takes the step of the button with this value.
     *
     * @param target the link's own URL, with which a new split starts
     */
    static void take(String button, Form form, String target) {
        Matcher parts = BUTTON.matcher(button);
        RoutingStep step = Stream.of(values())
                .filter(each -> parts.matches() && each.name().equals(parts.group(1)))
                .findAny()
                .orElseThrow(RoutingStep::unknown);
        List<Map<String, String>> rules = RULES.read(form);
        List<Map<String, String>> split = SPLIT.read(form);
        form.focus(step.take(rules, split, Integer.parseInt(parts.group(2)), parts.group(3), target));
        RULES.write(form, rules);
        SPLIT.write(form, split);
    }

    static boolean offersAppStores(Form form) {
        return RULES.count(form) + 2 <= RULES.most()
                && RULES.read(form).stream()
                        .noneMatch(row -> List.of(APP_STORE, GOOGLE_PLAY).contains(row.getOrDefault(NAME, "")));
    }

    /** Changes the rows, and returns the id of the element that gets the focus. */
    private String take(
            List<Map<String, String>> rules, List<Map<String, String>> split, int row, String part, String target) {
        return switch (this) {
            case ADD_RULE -> {
                rules.add(Map.of(URL, ""));
                yield ADD_CONDITION.button(rules.size() - 1, ConditionField.ALL.get(0));
            }
            case ADD_APP_STORES -> {
                String systems = new ConditionField.Names(Trait.SYSTEM).part();
                rules.add(Map.of(NAME, APP_STORE, systems, "iOS", URL, ""));
                rules.add(Map.of(NAME, GOOGLE_PLAY, systems, "Android", URL, ""));
                yield RULES.input(rules.size() - 2, URL);
            }
            case MOVE_UP, MOVE_DOWN -> {
                int to = this == MOVE_UP ? row - 1 : row + 1;
                Collections.swap(rules, within(rules, row), within(rules, to));
                yield (to == 0 ? MOVE_DOWN : to == rules.size() - 1 ? MOVE_UP : this).button(to);
            }
            case REMOVE_RULE -> {
                rules.remove(within(rules, row));
                yield row < rules.size() ? RULES.input(row, NAME) : ADD_RULE.button();
            }
            case ADD_CONDITION -> {
                rules.get(within(rules, row)).putIfAbsent(condition(part), "");
                yield RULES.input(row, part);
            }
            case REMOVE_CONDITION -> {
                rules.get(within(rules, row)).remove(condition(part));
                yield ADD_CONDITION.button(row) + part;
            }
            case ADD_VARIANT -> {
                if (split.isEmpty()) {
                    split.add(Map.of(URL, target, WEIGHT, "50"));
                }
                split.add(Map.of(URL, "", WEIGHT, split.get(split.size() - 1).getOrDefault(WEIGHT, "")));
                yield SPLIT.input(split.size() - 1, URL);
            }
            case REMOVE_VARIANT -> {
                split.remove(within(split, row));
                yield ADD_VARIANT.button();
            }
            case REMOVE_SPLIT -> {
                split.clear();
                yield ADD_VARIANT.button();
            }
        };
    }

    private static int within(List<?> rows, int row) {
        if (row < 0 || row >= rows.size()) {
            throw unknown();
        }
        return row;
    }

    private static String condition(String part) {
        if (ConditionField.ALL.stream().noneMatch(field -> field.part().equals(part))) {
            throw unknown();
        }
        return part;
    }

    private static ShortenerException unknown() {
        return new ShortenerException(Problem.INVALID_REQUEST, "This form has no such button. Nothing was changed.");
    }
}
