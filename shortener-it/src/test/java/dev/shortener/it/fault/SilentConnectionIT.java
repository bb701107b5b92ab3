package dev.shortener.it.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.it.fault.LossyProxy.Loss;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.link.LinkOptions;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.Store;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A connection stays open and goes silent. With no other traffic, it is the one that a pool would hand out next. */
class SilentConnectionIT {
    /** Too short for a client's own pings to find the silent connection first. */
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    @AutoClose
    private static final RedisServer REDIS = RedisServer.start();

    @ParameterizedTest
    @EnumSource
    void isClosedAndTheCallRepeated(Adapter adapter) throws IOException {
        try (LossyProxy proxy = new LossyProxy(REDIS);
                Store store = adapter.connect(
                        proxy.redisUrl(), RedisOptions.defaults().withTimeout(TIMEOUT));
                Shortener shortener = Shortener.builder()
                        .baseUrl("https://sho.rt")
                        .store(store)
                        .build()) {
            Code code = shortener.shorten("https://example.com/").code();
            // A script that Redis does not know yet would be refused, not run.
            shortener.links().edit(code, LinkOptions.none().title("First"));

            CompletableFuture<Void> lost = proxy.loseReplyTo("Second", Loss.SWALLOWED);
            shortener.links().edit(code, LinkOptions.none().title("Second"));

            assertThat(lost).isCompleted();
            assertThat(proxy.hungUp()).succeedsWithin(TIMEOUT.dividedBy(2));
            assertThat(shortener.links().history(code)).hasSize(2);
        }
    }
}
