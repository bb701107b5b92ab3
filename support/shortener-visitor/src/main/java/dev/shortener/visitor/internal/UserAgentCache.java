package dev.shortener.visitor.internal;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Remembers parsed user agents, and parses new ones on a thread of its own.
 *
 * <p>A flood of made-up user agents cannot evict the common ones, because the cache keeps the most frequently used. Nor
 * can a flood fill the parser's queue: each client gets only a few places, and half of the queue is reserved for
 * headers that were rejected once and came again. A rejected header gets the quick result of
 * {@link UserAgentParser#glance}, which is not cached.
 */
public final class UserAgentCache implements AutoCloseable {
    /** Longer than any real browser's, in-app ones included. uap's time grows with the length. */
    static final int MAX_LENGTH = 512;

    static final int CACHE_SIZE = 10_000;

    /** The places in the queue for headers that come for the first time. */
    static final int PLACES = 256;

    static final int PLACES_PER_CLIENT = 32;

    private static final CompletableFuture<UserAgent> UNNAMED = completedFuture(UserAgent.UNNAMED);

    private final Cache<String, CompletableFuture<UserAgent>> parsed = Caffeine.newBuilder()
            .maximumSize(CACHE_SIZE)
            .executor(Runnable::run)
            .build();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        var daemon = new Thread(task, "shortener-user-agents");
        daemon.setDaemon(true);
        return daemon;
    });
    private final CompletableFuture<Function<String, UserAgent>> parser;

    // Guarded by this.
    private final Map<String, CompletableFuture<UserAgent>> waiting = new HashMap<>();
    private final Map<InetAddress, Integer> waitingByClient = new HashMap<>();

    /**
     * The hash codes of headers that found the queue full, to recognise a header that comes again. A colliding header
     * overwrites the slot.
     */
    private final int[] rejectedHashes = new int[1 << 16];

    /** Returns at once: the parser is built on its thread, ahead of the first header. */
    public UserAgentCache() {
        this(() -> new UserAgentParser()::parse);
    }

    UserAgentCache(Supplier<Function<String, UserAgent>> loader) {
        this.parser = CompletableFuture.supplyAsync(loader, thread).exceptionally(failure -> {
            System.getLogger(UserAgentCache.class.getName())
                    .log(
                            System.Logger.Level.ERROR,
                            "The user agent rules did not load, so only the main browsers get a name.",
                            failure);
            return UserAgentParser::glance;
        });
    }

    /** Never fails, and is complete already unless the header is new. */
    public CompletableFuture<UserAgent> of(@Nullable String header, InetAddress client) {
        if (header == null || header.isEmpty()) {
            return UNNAMED;
        }
        String text = header.length() > MAX_LENGTH ? header.substring(0, MAX_LENGTH) : header;
        CompletableFuture<UserAgent> agent = parsed.getIfPresent(text);
        if (agent == null) {
            agent = enqueue(text, client);
        }
        return agent != null ? agent : completedFuture(UserAgentParser.glance(text));
    }

    long remembered() {
        parsed.cleanUp();
        return parsed.estimatedSize();
    }

    /** Stops the parser's thread after it has parsed the headers that are queued. */
    @Override
    public synchronized void close() {
        thread.shutdown();
    }

    private synchronized @Nullable CompletableFuture<UserAgent> enqueue(String header, InetAddress client) {
        CompletableFuture<UserAgent> shared = waiting.get(header);
        if (shared != null) {
            return shared;
        }
        int slot = header.hashCode() & (rejectedHashes.length - 1);
        boolean hasRoom = rejectedHashes[slot] == header.hashCode()
                ? waiting.size() < 2 * PLACES
                : waiting.size() < PLACES && waitingByClient.getOrDefault(client, 0) < PLACES_PER_CLIENT;
        if (!hasRoom || thread.isShutdown()) {
            rejectedHashes[slot] = header.hashCode();
            return null;
        }
        var agent = new CompletableFuture<UserAgent>();
        waiting.put(header, agent);
        waitingByClient.merge(client, 1, Integer::sum);
        thread.execute(() -> {
            UserAgent result = parse(header);
            parsed.put(header, completedFuture(result));
            leave(header, client);
            agent.complete(result);
        });
        return agent;
    }

    private synchronized void leave(String header, InetAddress client) {
        waiting.remove(header);
        waitingByClient.computeIfPresent(client, (unused, count) -> count == 1 ? null : count - 1);
    }

    private UserAgent parse(String header) {
        try {
            return parser.join().apply(header);
        } catch (RuntimeException | StackOverflowError e) {
            return UserAgentParser.glance(header); // A header that trips one of uap's patterns is still a visit.
        }
    }
}
