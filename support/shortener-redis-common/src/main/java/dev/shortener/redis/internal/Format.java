package dev.shortener.redis.internal;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import dev.shortener.redis.RedisOptions;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/**
 * How a store's keys are laid out. The first instance to open the store fixes it, in {@code shortener:meta}.
 *
 * @param hashTags whether keys carry their partition's hash tag; they do unless one partition is on one server
 */
record Format(int partitions, boolean hashTags) {
    private static final int VERSION = 1;
    private static final int CLUSTER_PARTITIONS = 16;

    /**
     * Reads the store's format, writing it only if the store is new, and refuses one that cannot be used as asked.
     *
     * @param hadLinks whether there has ever been a link in keys without hash tags
     */
    static Format agree(MetaHash hash, RedisOptions options, boolean cluster, BooleanSupplier hadLinks) {
        Map<String, Reply> fields = hash.read();
        if (fields.isEmpty() && options.isExistingOnly()) {
            throw new StoreUnavailableException(
                    Reason.MISSING,
                    "This Redis has no store"
                            + (options.namespace().isEmpty() ? "." : " in the namespace " + options.namespace() + "."));
        }
        OptionalInt wanted = options.partitions();
        int partitions = wanted.orElse(cluster ? CLUSTER_PARTITIONS : 1);
        Format fresh = new Format(partitions, cluster || partitions > 1);
        Format format = of(fresh.writeIfAbsent(hash, fields));
        if (cluster && !format.hashTags) {
            if (hadLinks.getAsBoolean()) {
                throw new StoreUnavailableException("The data in this Redis Cluster was laid out for a single server."
                        + " Move it by export and import.");
            }
            // Release 1.0.0 took some sharded servers for single ones, and then could not store any link there.
            format = of(hash.write(fresh.fields(), true));
        }
        if (wanted.isPresent() && wanted.getAsInt() != format.partitions) {
            throw new StoreUnavailableException("The data in Redis has a partition count of " + format.partitions
                    + ", not " + wanted.getAsInt() + ". Leave redis.partitions unset, or move by export and import.");
        }
        return format;
    }

    /** The format that the meta hash names. It refuses a newer or a damaged one. */
    static Format of(Map<String, Reply> fields) {
        int version = number(fields, "format");
        if (version > VERSION) {
            throw new StoreUnavailableException("The data in Redis has format " + version
                    + ", and this release reads up to format " + VERSION + ". Use a newer release.");
        }
        return new Format(number(fields, "partitions"), number(fields, "hashTags") == 1);
    }

    /** Writes this format unless the fields just read name one, and returns the fields as they are then. */
    Map<String, Reply> writeIfAbsent(MetaHash hash, Map<String, Reply> read) {
        return read.containsKey("format") ? read : hash.write(fields(), false);
    }

    String describe() {
        return partitions > 1 ? partitions + " partitions" : hashTags ? "1 partition with hash tags" : "1 partition";
    }

    private List<String> fields() {
        return List.of("format", "" + VERSION, "partitions", "" + partitions, "hashTags", hashTags ? "1" : "0");
    }

    private static int number(Map<String, Reply> fields, String name) {
        Reply value = fields.get(name);
        if (value == null || !value.text().matches("[0-9]{1,4}")) {
            throw new StoreUnavailableException(
                    "The key shortener:meta in Redis is damaged: its field '" + name + "' is not a small number.");
        }
        return (int) value.number();
    }
}
