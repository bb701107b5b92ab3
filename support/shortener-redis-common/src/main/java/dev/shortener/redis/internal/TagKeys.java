package dev.shortener.redis.internal;

import dev.shortener.store.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds each tag's keys to a call once, however many links have that tag. Scripts find all other keys by their position,
 * so those must be added first.
 */
final class TagKeys {
    private final Partition partition;
    private final ScriptCall call;
    private final Map<String, List<Object>> declared = new HashMap<>();

    TagKeys(Partition partition, ScriptCall call) {
        this.partition = partition;
        this.call = call;
    }

    /**
     * Adds the tags' keys to the call, and returns the argument that {@code prelude.lua} describes as {@code tags};
     * null if there are none.
     */
    @Nullable
    List<Object> declare(List<String> tags) {
        if (tags.isEmpty()) {
            return null;
        }
        List<Object> written = new ArrayList<>(tags.size());
        tags.forEach(tag -> written.add(declare(tag)));
        return written;
    }

    List<Object> declare(String tag) {
        return declared.computeIfAbsent(tag, name -> {
            int index = call.nextKeyIndex();
            call.keys(partition.scopeKeys(Scope.tag(name)));
            return List.of(name, index);
        });
    }
}
