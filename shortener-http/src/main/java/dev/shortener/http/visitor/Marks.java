package dev.shortener.http.visitor;

import java.util.List;
import java.util.Optional;

/** Names that a header gives away by a piece of its text. The first in the list wins. */
record Marks(List<Mark> marks) {
    /** A name, and the texts of which a header needs one. */
    record Mark(String name, List<String> texts) {}

    static Marks of(Mark... marks) {
        return new Marks(List.of(marks));
    }

    static Mark mark(String name, String... texts) {
        return new Mark(name, List.of(texts));
    }

    Optional<String> nameIn(String header) {
        for (Mark mark : marks) {
            for (String text : mark.texts()) {
                if (header.contains(text)) {
                    return Optional.of(mark.name());
                }
            }
        }
        return Optional.empty();
    }
}
