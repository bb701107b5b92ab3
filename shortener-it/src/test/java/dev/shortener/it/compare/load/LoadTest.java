package dev.shortener.it.compare.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LoadTest {
    private static final Traffic ANY = Requests.scanner(1);

    private final AtomicLong served = new AtomicLong();
    private HttpServer server;

    @AfterEach
    void stop() {
        if (server != null) {
            server.stop(0);
        }
    }

    @Test
    void requestsInFlightAtTheEndAreWaitedFor() throws IOException {
        int port = serve(100_000, request -> {});

        Replies replies = new FlatOut(32).run(port, ANY, Duration.ofMillis(300));

        assertThat(replies.count(302)).isPositive().isEqualTo(served.get());
    }

    @Test
    void stallCountsAgainstEveryRequestThatWasDueDuringIt() throws IOException {
        int port = serve(-1, request -> {
            long end = System.nanoTime() + Duration.ofMillis(400).toNanos();
            while (request == 1 && System.nanoTime() < end) {
                LockSupport.parkNanos(end - System.nanoTime());
            }
        });

        Replies replies = new FixedRate(1, 100).run(port, ANY, Duration.ofMillis(400));

        assertThat(replies.total()).isEqualTo(40);
        assertThat(replies.millis(302, 50)).isGreaterThan(150);
    }

    @Test
    void ranksFollowZipfsLawInTheHeadAndInTheTail() {
        Zipf zipf = new Zipf(100_000);
        SplittableRandom random = new SplittableRandom(1);
        int[] drawn = new int[100_000];
        IntStream.range(0, 1_000_000).forEach(i -> drawn[zipf.next(random)]++);
        double perUnit = 1e6
                / IntStream.rangeClosed(1, 100_000).mapToDouble(k -> 1.0 / k).sum();

        assertThat((double) drawn[0]).isCloseTo(perUnit, withinPercentage(2));
        assertThat((double) drawn[9]).isCloseTo(perUnit / 10, withinPercentage(4));
        assertThat((double) IntStream.of(drawn).skip(50_000).sum())
                .isCloseTo(perUnit * Math.log(2), withinPercentage(2));
    }

    @Test
    void trafficHasTheSizesThatTheReportClaims() {
        assertThat(IntStream.range(0, Audience.SIZE)
                        .mapToObj(Audience::userAgent)
                        .distinct())
                .hasSize(100);
        assertThat(IntStream.range(0, Audience.SIZE).mapToObj(Audience::address).distinct())
                .hasSize(10_000);
        assertThat(Requests.TARGET_START).hasSize(100 - Requests.RANDOM_LETTERS);
    }

    /** Redirects everything, with a body of that many bytes, or none for -1. */
    private int serve(int bodyBytes, LongConsumer beforeReply) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 64);
        server.createContext("/", exchange -> {
            try (exchange) {
                beforeReply.accept(served.incrementAndGet());
                exchange.sendResponseHeaders(302, bodyBytes);
                if (bodyBytes > 0) {
                    exchange.getResponseBody().write(new byte[bodyBytes]);
                }
            }
        });
        server.start();
        return server.getAddress().getPort();
    }
}
