package dev.shortener.redis.internal;

import java.util.List;

/**
 * How a store's keys are spread. The first instance to open the store fixes it.
 *
 * @param hashTags whether keys carry their partition's hash tag; they do unless one partition is on one server
 */
record KeyLayout(int partitions, boolean hashTags) {
    /** The layout as the meta hash holds it: a flat list of field and value. */
    List<String> fields() {
        return List.of("partitions", "" + partitions, "hashTags", hashTags ? "1" : "0");
    }

    String describe() {
        return partitions > 1 ? partitions + " partitions" : hashTags ? "1 partition with hash tags" : "1 partition";
    }
}
