package dev.shortener.redis.internal;

import dev.shortener.StoreUnavailableException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs scripts for as long as Redis has the format that the store was opened with. Under another one, calls would find
 * no links, and would write keys that nobody else reads.
 */
final class FormatGuard implements ScriptRunner {

    private final ScriptRunner runner;
    private final MetaHash hash;
    private final Format format;
    private volatile @Nullable String refusal;

    FormatGuard(ScriptRunner runner, MetaHash hash, Format format) {
        this.runner = runner;
        this.hash = hash;
        this.format = format;
    }

    /**
     * Reads the meta hash, and gives an emptied Redis its format back.
     *
     * @throws StoreUnavailableException if Redis has another format; so does every call, until a check passes again
     */
    Map<String, Reply> check() {
        Map<String, Reply> fields = format.writeIfAbsent(hash, hash.read());
        try {
            Format found = Format.of(fields);
            if (!found.equals(format)) {
                throw new StoreUnavailableException("The data in Redis has been replaced by a store with "
                        + found.describe() + ", and this instance was started on " + format.describe()
                        + ". Restart it, with redis.partitions unset.");
            }
        } catch (StoreUnavailableException e) {
            refusal = e.getMessage();
            throw e;
        }
        refusal = null;
        return fields;
    }

    @Override
    public Object run(Script script, List<byte[]> keys, List<byte[]> args) {
        String why = refusal;
        if (why != null) {
            throw new StoreUnavailableException(why);
        }
        return runner.run(script, keys, args);
    }

    @Override
    public boolean isCluster() {
        return runner.isCluster();
    }

    @Override
    public void close() {
        runner.close();
    }
}
