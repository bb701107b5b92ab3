package dev.shortener.redis.internal;

import dev.shortener.StoreUnavailableException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Redis server's persistence and memory settings. They come from INFO, since managed hosts block CONFIG.
 *
 * @param info empty where INFO is denied too
 */
record ServerInfo(String info) {
    private static final Pattern POLICY = Pattern.compile("maxmemory_policy:(\\S+)");

    /**
     * Asks the server that holds a key.
     *
     * @throws StoreUnavailableException if it is too old for the scripts
     */
    static ServerInfo holding(ScriptRunner runner, byte[] key) {
        ScriptReply reply = new ScriptCall(runner, Lua.SERVER).key(key).run();
        if (reply.get(0).number() == 0) {
            throw new StoreUnavailableException("This Redis is too old. Use Redis 7.0 or later, or Valkey.");
        }
        return new ServerInfo(reply.get(1).text());
    }

    /** A sentence for each setting that can lose data. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (info.contains("aof_enabled:0")) {
            warnings.add("Redis has its append-only file off, so a crash loses the latest links and visits."
                    + " Set 'appendonly yes'.");
        }
        Matcher policy = POLICY.matcher(info);
        if (policy.find() && !policy.group(1).equals("noeviction")) {
            warnings.add("Redis has the eviction policy " + policy.group(1) + ", so it drops links when it is full."
                    + " Set 'maxmemory-policy noeviction'.");
        }
        return warnings;
    }
}
