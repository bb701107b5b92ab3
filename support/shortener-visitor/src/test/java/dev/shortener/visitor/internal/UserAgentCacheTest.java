package dev.shortener.visitor.internal;

import static dev.shortener.visitor.RequestParts.address;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class UserAgentCacheTest {
    private static final InetAddress FLOODER = address("198.51.100.9");
    private static final InetAddress READER = address("203.0.113.7");
    private static final String EDGE = "Mozilla/5.0 (Windows NT 10.0) Chrome/141.0.0.0 Safari/537.36 Edg/141.0.0.0";

    /** Until a test completes this, the parser is still loading and its queue only fills. */
    private final CompletableFuture<Function<String, UserAgent>> parser = new CompletableFuture<>();

    private final UserAgentCache agents = new UserAgentCache(parser::join);

    @AfterEach
    void close() {
        load();
        agents.close();
    }

    @Test
    void newHeaderWaitsForTheParserAndThenIsKnownAtOnce() {
        CompletableFuture<UserAgent> first = agents.of("Reader/1", READER);
        assertThat(first).isNotDone().isSameAs(agents.of("Reader/1", FLOODER));

        load();

        assertThat(first.join()).isEqualTo(parsed("Reader/1"));
        assertThat(agents.of("Reader/1", READER)).isCompletedWithValue(parsed("Reader/1"));
    }

    @Test
    void floodFromOneClientLeavesRoomForOthers() {
        assertThat(flood(i -> FLOODER)).isEqualTo(UserAgentCache.PLACES_PER_CLIENT);
        CompletableFuture<UserAgent> reader = agents.of("Reader/1", READER);

        load();

        assertThat(reader.join()).isEqualTo(parsed("Reader/1"));
    }

    @Test
    void floodFromEverywhereLeavesMainBrowsersAndBotsRightAndRoomForHeadersThatReturn() {
        assertThat(flood(i -> address("2001:db8::" + (i >> 12) + ":" + (i & 0xFFF))))
                .isEqualTo(UserAgentCache.PLACES);

        assertThat(agents.of(EDGE, READER))
                .isCompletedWithValue(new UserAgent(false, "Microsoft Edge", "Windows", "Desktop"));
        assertThat(agents.of("Slackbot 1.0", READER)).isCompletedWithValueMatching(UserAgent::bot);
        CompletableFuture<UserAgent> again = agents.of(EDGE, READER);
        load();
        assertThat(again.join()).isEqualTo(parsed(EDGE));
    }

    @Test
    void floodNeitherGrowsTheCacheNorPushesOutAHeaderInUse() {
        load();
        agents.of(EDGE, READER).join();
        for (int i = 0; i < 3 * UserAgentCache.CACHE_SIZE; i++) {
            agents.of("MadeUp/" + i, FLOODER).join();
            if (i % 500 == 0) {
                assertThat(agents.of(EDGE, READER)).isCompletedWithValue(parsed(EDGE));
            }
        }

        assertThat(agents.remembered()).isEqualTo(UserAgentCache.CACHE_SIZE);
    }

    @Test
    void parserSeesOnlyTheStartOfALongHeader() {
        load();

        assertThat(agents.of("x".repeat(8_000), READER).join().browser()).hasSize(UserAgentCache.MAX_LENGTH);
    }

    @Test
    void visitIsStillNamedWhenTheParserFailsOrIsClosed() {
        parser.complete(header -> {
            throw new IllegalStateException();
        });

        assertThat(agents.of(EDGE, READER).join().browser()).isEqualTo("Microsoft Edge");
        agents.close();
        assertThat(agents.of("curl/8.5.0", READER).join().browser()).isEqualTo("curl");
    }

    /** How many of 100,000 made-up headers are left waiting. */
    private long flood(IntFunction<InetAddress> clients) {
        return IntStream.range(0, 100_000)
                .filter(i -> !agents.of("MadeUp/" + i, clients.apply(i)).isDone())
                .count();
    }

    private void load() {
        parser.complete(UserAgentCacheTest::parsed);
    }

    private static UserAgent parsed(String header) {
        return new UserAgent(false, header, "parsed", "parsed");
    }
}
