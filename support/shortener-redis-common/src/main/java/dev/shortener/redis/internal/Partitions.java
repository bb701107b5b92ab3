package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.code.Code;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.CRC32;

/** All of a store's partitions, and which one a code or a record belongs to. */
final class Partitions {
    private final List<Partition> all;

    Partitions(ScriptRunner runner, String prefix, KeyLayout layout) {
        this.all = layout.hashTags()
                ? HashTags.evenlySpaced(layout.partitions()).stream()
                        .map(tag -> new Partition(runner, prefix + "{" + tag + "}"))
                        .toList()
                : List.of(new Partition(runner, prefix));
    }

    List<Partition> all() {
        return all;
    }

    /** All letter cases of a code share a partition, so that one script can look at them together. */
    int indexOf(Code code) {
        return all.size() == 1 ? 0 : indexOf(code.folded());
    }

    Partition of(Code code) {
        return all.get(indexOf(code));
    }

    Partition ofRecord(String id) {
        return all.get(indexOf(id));
    }

    /** Groups items by the partition of their codes, keeping their order in each group. */
    <T> Map<Partition, List<T>> group(List<T> items, Function<T, Code> code) {
        return groupBy(items, code.andThen(this::of));
    }

    /** Groups items by the partition of their record ids, keeping their order in each group. */
    <T> Map<Partition, List<T>> groupRecords(List<T> items, Function<T, String> id) {
        return groupBy(items, id.andThen(this::ofRecord));
    }

    /** The CRC-32 of the text's UTF-8, modulo the partition count. It is part of the stored format. */
    private int indexOf(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(UTF_8));
        return (int) (crc.getValue() % all.size());
    }

    private static <T> Map<Partition, List<T>> groupBy(List<T> items, Function<T, Partition> partitionOf) {
        Map<Partition, List<T>> groups = new LinkedHashMap<>();
        for (T item : items) {
            groups.computeIfAbsent(partitionOf.apply(item), partition -> new ArrayList<>())
                    .add(item);
        }
        return groups;
    }
}
