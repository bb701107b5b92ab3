package dev.shortener.visitor.internal;

import java.util.List;
import java.util.Optional;

/** Names that a header gives away by a piece of its text. The first in the list wins. */
record NameRules(List<Rule> rules) {
    /** A name, and the texts of which a header needs one. */
    record Rule(String name, List<String> texts) {}

    static NameRules of(Rule... rules) {
        return new NameRules(List.of(rules));
    }

    static Rule rule(String name, String... texts) {
        return new Rule(name, List.of(texts));
    }

    Optional<String> nameIn(String header) {
        for (Rule rule : rules) {
            for (String text : rule.texts()) {
                if (header.contains(text)) {
                    return Optional.of(rule.name());
                }
            }
        }
        return Optional.empty();
    }
}
