package dev.shortener.redis.internal;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import dev.shortener.redis.RedisOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/** The format version and the key layout of a store, as {@code shortener:meta} records them. */
record RedisFormat(int version, KeyLayout layout) {
    private static final int CLUSTER_PARTITIONS = 16;

    /**
     * Reads the store's format, and refuses one that cannot be used as the options ask. A new store is given the newest
     * version; an existing one keeps its own.
     *
     * @param hadLinks whether there has ever been a link in keys without hash tags
     */
    static RedisFormat readOrCreate(MetaHash hash, RedisOptions options, boolean cluster, BooleanSupplier hadLinks) {
        Map<String, ScriptReply> fields = hash.read();
        if (fields.isEmpty() && options.isExistingOnly()) {
            throw new StoreUnavailableException(
                    Reason.MISSING,
                    "This Redis has no store"
                            + (options.namespace().isEmpty() ? "." : " in the namespace " + options.namespace() + "."));
        }
        OptionalInt wanted = options.partitions();
        int partitions = wanted.orElse(cluster ? CLUSTER_PARTITIONS : 1);
        KeyLayout fresh = new KeyLayout(partitions, cluster || partitions > 1);
        RedisFormat format = of(new RedisFormat(RedisMigrations.NEWEST, fresh).writeIfAbsent(hash, fields));
        if (cluster && !format.layout.hashTags()) {
            if (hadLinks.getAsBoolean()) {
                throw new StoreUnavailableException("The data in this Redis Cluster was laid out for a single server."
                        + " Move it by export and import.");
            }
            // Release 1.0.0 laid out some sharded servers as single ones, and then could not store any link there.
            // Such a store holds no link, so its layout can be replaced.
            format = of(hash.write(fresh.fields(), true));
        }
        if (wanted.isPresent() && wanted.getAsInt() != format.layout.partitions()) {
            throw new StoreUnavailableException("The data in Redis has a partition count of "
                    + format.layout.partitions() + ", not " + wanted.getAsInt()
                    + ". Leave redis.partitions unset, or move by export and import.");
        }
        return format;
    }

    /** Parses the fields of the meta hash. It refuses a format that is newer than this release, or damaged. */
    static RedisFormat of(Map<String, ScriptReply> fields) {
        int version = number(fields, "format");
        if (version > RedisMigrations.NEWEST) {
            throw new StoreUnavailableException("The data in Redis has format " + version
                    + ", and this release reads up to format " + RedisMigrations.NEWEST + ". Use a newer release.");
        }
        return new RedisFormat(version, new KeyLayout(number(fields, "partitions"), number(fields, "hashTags") == 1));
    }

    /** Writes this format unless the fields just read name one, and returns the fields as they are then. */
    Map<String, ScriptReply> writeIfAbsent(MetaHash hash, Map<String, ScriptReply> read) {
        if (read.containsKey("format")) {
            return read;
        }
        List<String> fields = new ArrayList<>(List.of("format", "" + version));
        fields.addAll(layout.fields());
        return hash.write(fields, false);
    }

    private static int number(Map<String, ScriptReply> fields, String name) {
        ScriptReply value = fields.get(name);
        if (value == null || !value.text().matches("[0-9]{1,4}")) {
            throw new StoreUnavailableException(
                    "The key shortener:meta in Redis is damaged: its field '" + name + "' is not a small number.");
        }
        return (int) value.number();
    }
}
