package dev.shortener.redis.internal.client;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.ConnectException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class CircuitBreakerTest {
    private static final Failure SILENT = new Failure(FailureKind.SILENT, "");
    private static final Duration AMPLE = Duration.ofMinutes(10);

    @Test
    void callsFailWithoutWaitingUntilTheirOneProbeIsAnswered() {
        CompletableFuture<Object> probe = new CompletableFuture<>();
        CircuitBreaker breaker = breaker(AMPLE, List.of(probe));

        assertThat(breaker.check()).contains(SILENT);
        assertThat(breaker.check()).contains(SILENT);
        probe.complete(1L);
        assertThat(breaker.check()).isEmpty();
    }

    @Test
    void probeThatIsNeverAnsweredIsReplaced() {
        CompletableFuture<Object> lost = new CompletableFuture<>();
        CircuitBreaker breaker = breaker(Duration.ofMillis(2), List.of(lost, completedFuture(1L)));

        assertThat(breaker.check()).contains(SILENT);
        assertThat(breaker.check()).isEmpty();
        assertThat(lost).isCancelled();
    }

    @Test
    void failedProbeGivesTheCauseAndAnErrorReplyLetsCallsThrough() {
        CircuitBreaker breaker = breaker(
                AMPLE,
                List.of(failedFuture(new ConnectException()), failedFuture(new RuntimeException("NOAUTH required"))));

        assertThat(breaker.check()).map(Failure::kind).contains(FailureKind.UNREACHABLE);
        assertThat(breaker.check()).isEmpty();
    }

    private static CircuitBreaker breaker(Duration timeout, List<Future<Object>> probes) {
        return new CircuitBreaker(SILENT, probes.iterator()::next, timeout);
    }
}
