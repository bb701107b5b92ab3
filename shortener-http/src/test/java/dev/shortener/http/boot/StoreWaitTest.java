package dev.shortener.http.boot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class StoreWaitTest {

    @Test
    void waitEndsWithTheCauseWhichWasLoggedOnce() {
        List<String> log = new ArrayList<>();
        Supplier<Object> neverReady = () -> {
            throw new StoreUnavailableException(Reason.NOT_READY, "Redis is still loading its data");
        };

        assertThatThrownBy(() -> StoreWait.open(neverReady, Duration.ofSeconds(1), log::add))
                .hasMessage("Redis is still loading its data");
        assertThat(log).singleElement().asString().startsWith("Waiting").endsWith("loading its data");
    }
}
