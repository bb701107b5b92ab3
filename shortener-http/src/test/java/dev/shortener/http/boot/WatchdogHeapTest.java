package dev.shortener.http.boot;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the watchdog in a JVM of its own, whose heap is full but for a given room. */
class WatchdogHeapTest {
    @ParameterizedTest
    @CsvSource({"G1, 2, NO_MEMORY", "Serial, 2, NO_MEMORY", "G1, 12, LOOP_ENDED", "Serial, 12, LOOP_ENDED"})
    void heapIsFullOnceItHasNoRoomToServe(String collector, String freeMebibytes, FatalFailure expected)
            throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:+Use" + collector + "GC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CrowdedHeap.class.getName(),
                        freeMebibytes)
                .start();
        try {
            assertThat(process.waitFor(90, TimeUnit.SECONDS)).isTrue();
            assertThat(process.inputReader().lines()).contains(expected.name());
        } finally {
            process.destroyForcibly();
        }
    }

    /** Prints what the watchdog finds. Its loop ends after twenty checks, so a heap that passes gives LOOP_ENDED. */
    static final class CrowdedHeap {
        private static final int PIECES_PER_MEBIBYTE = 64;
        private static final Deque<byte[]> BALLAST = new ArrayDeque<>(64 * PIECES_PER_MEBIBYTE);

        private CrowdedHeap() {}

        public static void main(String[] args) throws InterruptedException {
            var watchdog = new Watchdog(List.of(loopThatEndsAfter(20)), Duration.ofMillis(1));
            fillBut(Integer.parseInt(args[0]));
            FatalFailure cause = watchdog.awaitFailure();
            BALLAST.clear();
            System.out.println(cause);
        }

        private static EventExecutor loopThatEndsAfter(int checks) {
            var answer = ImmediateEventExecutor.INSTANCE.submit(() -> {});
            var asked = new AtomicInteger();
            return (EventExecutor) Proxy.newProxyInstance(
                    EventExecutor.class.getClassLoader(),
                    new Class<?>[] {EventExecutor.class},
                    (loop, method, args) -> {
                        if (asked.incrementAndGet() > checks) {
                            throw new RejectedExecutionException();
                        }
                        return answer;
                    });
        }

        private static void fillBut(int freeMebibytes) {
            try {
                while (true) {
                    BALLAST.push(new byte[1024 * 1024 / PIECES_PER_MEBIBYTE]);
                }
            } catch (OutOfMemoryError full) {
                for (int i = 0; i < freeMebibytes * PIECES_PER_MEBIBYTE; i++) {
                    BALLAST.pop();
                }
            }
        }
    }
}
