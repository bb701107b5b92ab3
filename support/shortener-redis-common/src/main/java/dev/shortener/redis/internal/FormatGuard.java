package dev.shortener.redis.internal;

import dev.shortener.StoreUnavailableException;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the format version of the data, and runs scripts only while this instance can use that data. Under another key
 * layout, calls would find no links and would write keys that nobody else reads. Under a newer version they could
 * damage it.
 */
final class FormatGuard implements ScriptRunner {
    private static final System.Logger LOG = System.getLogger(RedisStore.class.getName());

    private final ScriptRunner runner;
    private final MetaHash hash;
    private final KeyLayout layout;
    private final AtomicInteger version;
    private volatile @Nullable String refusal;

    FormatGuard(ScriptRunner runner, MetaHash hash, RedisFormat format) {
        this.runner = runner;
        this.hash = hash;
        this.layout = format.layout();
        this.version = new AtomicInteger(format.version());
    }

    /** The format version that the data had at the latest check that passed. */
    int version() {
        return version.get();
    }

    /** Whether the store has left format 1, which release 1.0.0 may be sharing. */
    boolean hasFormat2() {
        return version() >= 2;
    }

    /**
     * Reads the meta hash, takes up its format version, and returns its fields. An emptied Redis gets back the version
     * that this instance last saw, and not the newest, because an older release may be serving it too.
     *
     * @throws StoreUnavailableException if Redis has another layout or a newer version; so does every call, until a
     *     check passes again
     */
    Map<String, ScriptReply> check() {
        int before = version.get();
        Map<String, ScriptReply> read = hash.read();
        Map<String, ScriptReply> fields = new RedisFormat(version.get(), layout).writeIfAbsent(hash, read);
        try {
            RedisFormat found = RedisFormat.of(fields);
            if (!found.layout().equals(layout)) {
                throw new StoreUnavailableException("The data in Redis has been replaced by a store with "
                        + found.layout().describe() + ", and this instance was started on " + layout.describe()
                        + ". Restart it, with redis.partitions unset.");
            }
            follow(before, found.version());
        } catch (StoreUnavailableException e) {
            refusal = e.getMessage();
            throw e;
        }
        refusal = null;
        return fields;
    }

    /**
     * Takes up the version that a check found. Checks run concurrently, so a lower version counts only against the one
     * that was known before the check began: a slow reply from before an upgrade must not undo it.
     *
     * <p>Data that has gone back is not upgraded again from here, since the operator may be returning to an older
     * release.
     */
    private void follow(int before, int found) {
        if (found > before) {
            version.accumulateAndGet(found, Math::max);
        } else if (found < before && version.compareAndSet(before, found)) {
            LOG.log(
                    Level.WARNING,
                    "The data in Redis has gone back from format " + before + " to format " + found
                            + ", as after a restored snapshot or a failover that lost the upgrade. This instance goes"
                            + " on in format " + found + ". Run the upgrade command again, unless you are returning"
                            + " to an older release.");
        }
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
