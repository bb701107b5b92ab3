package dev.shortener.redis.internal;

import dev.shortener.store.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of a partition's positions, in order.
 *
 * @param mark of the build of its index, as {@code index-build.lua} describes it; empty for none
 */
record IndexRange(String mark, List<Position> positions) {

    static final String DONE = "done";

    /** The term has no effect until the index is complete. */
    static IndexRange read(
            Partition partition, @Nullable String term, @Nullable Position after, boolean oldestFirst, int limit) {
        ScriptReply reply = partition
                .call(Lua.INDEX_RANGE)
                .key(partition.key(KeyName.BY_CREATION))
                .keys(partition.indexKeys())
                .with("term", term)
                .with("after", after == null ? null : LinkFormat.write(after))
                .with("oldest_first", oldestFirst)
                .with("limit", limit)
                .run();

        return new IndexRange(reply.get(0).text(), reply.get(1).map(member -> LinkFormat.readPosition(member.text())));
    }

    boolean isIndexed() {
        return mark.equals(DONE);
    }
}
