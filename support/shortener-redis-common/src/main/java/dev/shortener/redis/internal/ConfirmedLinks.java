package dev.shortener.redis.internal;

import dev.shortener.code.Code;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The links of one partition that Redis has confirmed at one revision, and that only a write can change: they have no
 * expiry and no visit limit. While the partition has that revision, their visits need no look at the link.
 */
final class ConfirmedLinks {

    /** Over all partitions. A link takes about 40 bytes here, as long as the core's cache has it too. */
    private static final int MAX_LINKS = 150_000;

    private final String revision;
    private final int room;
    private final Map<String, String> versions = new ConcurrentHashMap<>();

    ConfirmedLinks(String revision, int partitions) {
        this.revision = revision;
        this.room = MAX_LINKS / partitions;
    }

    String revision() {
        return revision;
    }

    boolean has(Code code, String version) {
        return version.equals(versions.get(code.key()));
    }

    void add(Code code, String version) {
        if (versions.size() < room) {
            versions.put(code.key(), version);
        }
    }
}
