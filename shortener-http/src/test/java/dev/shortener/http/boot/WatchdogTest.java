package dev.shortener.http.boot;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.concurrent.DefaultEventExecutor;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    private final EventExecutor loop = new DefaultEventExecutor();
    private final Watchdog watchdog = new Watchdog(List.of(loop), Duration.ofMillis(20));

    @AfterEach
    void endLoop() {
        loop.shutdownGracefully(0, 0, TimeUnit.SECONDS).syncUninterruptibly();
    }

    @Test
    void loopThatHasEndedIsNoticed() throws InterruptedException {
        endLoop();

        assertThat(watchdog.awaitFailure()).isEqualTo(FatalFailure.LOOP_ENDED);
    }

    @Test
    void loopThatIsStuckIsNoticed() throws InterruptedException {
        var release = new CompletableFuture<Boolean>();
        loop.execute(release::join);

        FatalFailure cause = watchdog.awaitFailure();
        release.complete(true);

        assertThat(cause).isEqualTo(FatalFailure.LOOP_STUCK);
    }

    @Test
    void threadThatRanOutOfMemoryIsNoticed() throws InterruptedException {
        watchdog.uncaughtException(Thread.currentThread(), new OutOfMemoryError("thrown by a test"));

        assertThat(watchdog.awaitFailure()).isEqualTo(FatalFailure.NO_MEMORY);
    }
}
