package dev.shortener.visitor.internal;

import java.util.List;
import java.util.Optional;

/** Maps a header to a name by the substrings that it contains. The first matching rule wins. */
record NameRules(List<NameRule> rules) {
    /** A name, which applies if the header contains any of the texts. */
    record NameRule(String name, List<String> texts) {}

    static NameRules of(NameRule... rules) {
        return new NameRules(List.of(rules));
    }

    static NameRule rule(String name, String... texts) {
        return new NameRule(name, List.of(texts));
    }

    Optional<String> nameIn(String header) {
        for (NameRule rule : rules) {
            for (String text : rule.texts()) {
                if (header.contains(text)) {
                    return Optional.of(rule.name());
                }
            }
        }
        return Optional.empty();
    }
}
