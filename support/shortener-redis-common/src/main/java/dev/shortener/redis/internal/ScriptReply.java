package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.UrlRepository.Written;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A script's reply, or one element of it. */
record ScriptReply(Object value) {
    byte[] bytes() {
        return (byte[]) value;
    }

    String text() {
        return new String(bytes(), UTF_8);
    }

    boolean isInteger() {
        return value instanceof Long;
    }

    /** Reads an integer, or a string of digits. */
    long number() {
        return value instanceof Long number ? number : Long.parseLong(text());
    }

    int size() {
        return ((List<?>) value).size();
    }

    ScriptReply get(int index) {
        return new ScriptReply(((List<?>) value).get(index));
    }

    <T> List<T> map(Function<ScriptReply, T> reader) {
        List<T> items = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            items.add(reader.apply(get(i)));
        }
        return items;
    }

    /** Reads a list in which fields and values alternate, as {@code HGETALL} returns it. */
    Map<String, ScriptReply> fields() {
        Map<String, ScriptReply> fields = new HashMap<>();
        for (int i = 0; i < size(); i += 2) {
            fields.put(get(i).text(), get(i + 1));
        }
        return fields;
    }

    /** Reads the one letter with which a script answers a write that names the version it expects. */
    Written written() {
        return letters("DVG", List.of(Written.DONE, Written.CHANGED, Written.GONE))
                .get(0);
    }

    /** Reads the letters with which a script answers a batch of visits. */
    List<Verdict> verdicts() {
        if (bytes().length == 0) {
            throw new IllegalStateException("A batch came after a later one of its writer, or failed half-way before");
        }
        return letters("CVGU", List.of(Verdict.COUNTED, Verdict.CHANGED, Verdict.GONE, Verdict.USED_UP));
    }

    /**
     * Reads a string with one letter per outcome. A letter means the element of {@code meanings} that has its index in
     * {@code alphabet}.
     */
    <T> List<T> letters(String alphabet, List<T> meanings) {
        List<T> outcomes = new ArrayList<>(bytes().length);
        for (byte letter : bytes()) {
            outcomes.add(meanings.get(alphabet.indexOf(letter)));
        }
        return outcomes;
    }
}
