package dev.shortener.internal.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.work.HashClient.Line;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The queue's one thread is busy with a hash of the client "a" until a test lets it go on. */
class HashQueueTest {
    private final HashQueue queue = new HashQueue(1);
    private final CompletableFuture<Boolean> gate = new CompletableFuture<>();
    private final List<String> ran = new ArrayList<>();
    private final List<String> refused = new ArrayList<>();

    @BeforeEach
    void occupyTheThread() {
        CompletableFuture<Boolean> running = new CompletableFuture<>();
        var unused = queue.submit(new HashClient(Line.PUBLIC, "a"), () -> running.complete(true) && gate.join());
        running.join();
    }

    @AfterEach
    void finish() {
        gate.complete(true);
        queue.close();
    }

    @Test
    void clientsTakeTurnsAndANewcomerGoesBeforeTheOneBeingServed() {
        submit(Line.PUBLIC, "a1", "a2", "a3", "b1", "b2", "c1");

        finish();

        assertThat(ran).containsExactly("b1", "c1", "a1", "b2", "a2", "a3");
    }

    @Test
    void inAFullLineWhoeverHoldsTheMostGivesWayAtOnce() {
        submit(Line.BLOCKING, "a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3", "c1", "d1", "e1");

        assertThat(refused).containsExactly("a5", "a4", "a3", "b3", "a2", "b2", "e1");
        finish();
        assertThat(ran).containsExactly("a1", "b1", "c1", "d1");
    }

    @Test
    void crowdOfStrangersKeepsNoThreadWaiting() {
        IntStream.range(0, 129).forEach(i -> submit(new HashClient(Line.PUBLIC, "stranger" + i), "visit"));
        submit(Line.BLOCKING, "edit");
        submit(HashClient.withKey("maker"), "batch");

        assertThat(refused).containsExactly("visit");
        finish();
        assertThat(ran).hasSize(130).startsWith("edit", "batch", "visit");
    }

    @Test
    void oneIpv6NetworkIsOneClient() throws UnknownHostException {
        for (String address : List.of("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "192.0.2.1", "192.0.2.2")) {
            submit(HashClient.at(InetAddress.getByName(address), Line.PUBLIC), address);
        }

        finish();

        assertThat(ran).containsExactly("2001:db8::1", "2001:db8:0:1::1", "192.0.2.1", "192.0.2.2", "2001:db8::ffff:2");
    }

    @Test
    void failedHashFailsOnlyItselfAndAClosedQueueTakesNothing() {
        CompletableFuture<Integer> broken = queue.submit(HashClient.UNKNOWN, () -> Integer.parseInt("many"));
        submit(HashClient.UNKNOWN, "next");

        finish();
        submit(HashClient.UNKNOWN, "late");

        assertThatThrownBy(broken::join).hasCauseInstanceOf(NumberFormatException.class);
        assertThat(ran).containsExactly("next");
        assertThat(refused).containsExactly("late");
    }

    /** A job's first letter names its client. */
    private void submit(Line line, String... jobs) {
        for (String job : jobs) {
            submit(new HashClient(line, job.substring(0, 1)), job);
        }
    }

    private void submit(HashClient client, String job) {
        var unused = queue.submit(client, () -> ran.add(job))
                .exceptionally(failure -> failure instanceof StoreUnavailableException && refused.add(job));
    }
}
