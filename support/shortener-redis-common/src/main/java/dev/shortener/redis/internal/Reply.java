package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.store.UrlRepository.Written;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What a script answered, or a part of that. */
record Reply(Object value) {
    byte[] bytes() {
        return (byte[]) value;
    }

    String text() {
        return new String(bytes(), UTF_8);
    }

    boolean isInteger() {
        return value instanceof Long;
    }

    /** An integer, or a string of digits. */
    long number() {
        return value instanceof Long number ? number : Long.parseLong(text());
    }

    int size() {
        return ((List<?>) value).size();
    }

    Reply get(int index) {
        return new Reply(((List<?>) value).get(index));
    }

    <T> List<T> map(Function<Reply, T> reader) {
        List<T> items = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            items.add(reader.apply(get(i)));
        }
        return items;
    }

    /** A flat list of field and value. */
    Map<String, Reply> fields() {
        Map<String, Reply> fields = new HashMap<>();
        for (int i = 0; i < size(); i += 2) {
            fields.put(get(i).text(), get(i + 1));
        }
        return fields;
    }

    /** The one letter with which a script answers a write that names the version it expects. */
    Written written() {
        return letters("DVG", List.of(Written.DONE, Written.CHANGED, Written.GONE)).get(0);
    }

    /** A string with one letter per outcome, where {@code alphabet} has the letter for each of {@code meanings}. */
    <T> List<T> letters(String alphabet, List<T> meanings) {
        List<T> outcomes = new ArrayList<>(bytes().length);
        for (byte letter : bytes()) {
            outcomes.add(meanings.get(alphabet.indexOf(letter)));
        }
        return outcomes;
    }
}
