package dev.shortener.visitor;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.RedirectKind;
import dev.shortener.visit.Resolution;
import io.github.bucket4j.TimeMeter;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThrottlesTest {
    private static final InetAddress CLIENT = InetAddress.getLoopbackAddress();
    private final ShortenerException wrong = new ShortenerException(Problem.UNAUTHORIZED, "wrong");

    private final AtomicLong nanos = new AtomicLong();
    private final TimeMeter time = new TimeMeter() {
        @Override
        public long currentTimeNanos() {
            return nanos.get();
        }

        @Override
        public boolean isWallClockBased() {
            return false;
        }
    };
    private final GuessThrottle guesses = new GuessThrottle(time);

    @Test
    void rightKeysCostNothingAndWrongOnesRunOut() {
        for (int i = 0; i < GuessThrottle.BURST; i++) {
            assertThat(guesses.tryKeyAsync(CLIENT, () -> completedFuture("right")))
                    .isCompletedWithValue("right");
            assertThatThrownBy(() -> guesses.tryKeyAsync(CLIENT, () -> failedFuture(wrong))
                            .join())
                    .hasCause(wrong);
        }
        assertThatThrownBy(() -> guesses.tryKeyAsync(CLIENT, () -> completedFuture("right"))
                        .join())
                .isInstanceOfSatisfying(
                        RateLimitedException.class,
                        limit -> assertThat(limit.retryAfterSeconds()).isEqualTo(6));

        nanos.addAndGet(TimeUnit.SECONDS.toNanos(6));
        assertThat(guesses.tryKeyAsync(CLIENT, () -> completedFuture("right"))).isCompletedWithValue("right");
    }

    @Test
    void blockingCheckIsNotRunOnceTheGuessesHaveRunOut() {
        var checks = new AtomicLong();
        Runnable guess = () -> guesses.tryKey(CLIENT, () -> {
            checks.incrementAndGet();
            throw wrong;
        });
        for (int i = 0; i < GuessThrottle.BURST; i++) {
            assertThatThrownBy(guess::run).isSameAs(wrong);
        }

        assertThatThrownBy(guess::run).isInstanceOf(RateLimitedException.class);
        assertThat(checks).hasValue(GuessThrottle.BURST);
    }

    @Test
    void limitThatAllowsNothingIsRefused() {
        assertThatThrownBy(() -> ClientRateLimit.perMinute(0, ""))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("at least 1");
    }

    @Test
    void aRightGuessBehindTooManyParallelWrongOnesLooksLikeThem() {
        List<CompletableFuture<String>> verdicts =
                Stream.generate(CompletableFuture<String>::new).limit(500).toList();
        List<CompletableFuture<String>> replies = verdicts.stream()
                .map(verdict -> guesses.tryKeyAsync(CLIENT, () -> verdict))
                .toList();

        verdicts.subList(0, 499).forEach(verdict -> verdict.completeExceptionally(wrong));
        verdicts.get(499).complete("right");

        assertThat(replies.subList(GuessThrottle.BURST, 500))
                .allSatisfy(reply -> assertThatThrownBy(reply::join).hasCauseInstanceOf(RateLimitedException.class));
    }

    @Test
    void parallelRightPasswordsAllPassAndWrongOnesRunOut() {
        Resolution right = new Resolution.Redirect("https://example.com", RedirectKind.TEMPORARY);
        var verdict = new CompletableFuture<Resolution>();
        List<CompletableFuture<Resolution>> visits = Stream.generate(
                        () -> guesses.tryPasswordAsync(CLIENT, () -> verdict))
                .limit(64)
                .toList();
        verdict.complete(right);
        assertThat(visits).allSatisfy(visit -> assertThat(visit).isCompletedWithValue(right));

        for (int i = 0; i < GuessThrottle.BURST; i++) {
            assertThat(guesses.tryPasswordAsync(CLIENT, () -> completedFuture(new Resolution.PasswordRequired(true))))
                    .isCompleted();
        }
        assertThatThrownBy(() -> guesses.tryPasswordAsync(CLIENT, () -> verdict).join())
                .isInstanceOf(RateLimitedException.class);
    }

    @Test
    void anIpv6NetworkIsOneClient() throws UnknownHostException {
        var limit = ClientRateLimit.perMinute(1, "");
        limit.take(InetAddress.getByName("2001:db8:0:1::1"));
        limit.take(InetAddress.getByName("2001:db8:0:2::1"));

        assertThatThrownBy(() -> limit.take(InetAddress.getByName("2001:db8:0:1:ffff::2")))
                .isInstanceOf(RateLimitedException.class);
    }

    @Test
    void theTableOfClientsIsBounded() throws UnknownHostException {
        var limit = new ClientRateLimit(1, 1, "", time);
        for (int i = 0; i < ClientRateLimit.MAX_CLIENTS + 1_000; i++) {
            limit.take(InetAddress.getByAddress(ByteBuffer.allocate(4).putInt(i).array()));
        }
        assertThat(limit.clients()).isEqualTo(ClientRateLimit.MAX_CLIENTS);
    }
}
