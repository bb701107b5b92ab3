package dev.shortener.http.admission;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DeadlineTest {
    private static final int NEVER = 1000;

    private final Deadline deadline = new Deadline();

    @Test
    void drippingDoesNotPutItOff() {
        assertThat(secondsUntilItPasses(() -> deadline.received(100), true, false))
                .isEqualTo(32);
    }

    @Test
    void steadyUploadAndSteadyDownloadHaveNone() {
        assertThat(secondsUntilItPasses(() -> deadline.received(5000), true, false))
                .isEqualTo(NEVER);
        assertThat(secondsUntilItPasses(() -> deadline.moved(5000), true, true)).isEqualTo(NEVER);
    }

    @Test
    void timeThatTheServiceTakesIsNotTheClients() {
        deadline.received(100);

        assertThat(secondsUntilItPasses(() -> {}, false, false)).isEqualTo(NEVER);
    }

    @Test
    void idleConnectionHasLongerThanAnUnreadReply() {
        deadline.answered();
        assertThat(secondsUntilItPasses(() -> {}, true, false)).isEqualTo(302);

        deadline.answered();
        assertThat(secondsUntilItPasses(() -> {}, true, true)).isEqualTo(32);
    }

    private int secondsUntilItPasses(Runnable eachTick, boolean waitsForClient, boolean hasUnreadReply) {
        int seconds = 0;
        do {
            eachTick.run();
            seconds += Deadline.TICK_SECONDS;
        } while (!deadline.passes(waitsForClient, hasUnreadReply) && seconds < NEVER);
        return seconds;
    }
}
