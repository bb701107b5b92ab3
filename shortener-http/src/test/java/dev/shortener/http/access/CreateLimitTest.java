package dev.shortener.http.access;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.visitor.ClientAddresses;
import dev.shortener.visitor.RateLimitedException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CreateLimitTest {
    private static final InetAddress CLIENT = InetAddress.getLoopbackAddress();

    @Test
    void loopbackIsExemptOnlyWhileTheBaseUrlIsLoopback() {
        CreateLimit local = oneCreateAMinute("http://localhost");
        CreateLimit open = oneCreateAMinute("https://sho.rt");
        local.take(CLIENT);
        open.take(CLIENT);

        assertThatNoException().isThrownBy(() -> local.take(CLIENT));
        assertThatThrownBy(() -> open.take(CLIENT)).isInstanceOf(RateLimitedException.class);
    }

    private CreateLimit oneCreateAMinute(String baseUrl) {
        return new CreateLimit(
                ServiceSettings.read(
                        null, Map.of("SHORTENER_RATE_LIMIT", "1", "SHORTENER_BASE_URL", baseUrl), warning -> {}),
                ClientAddresses.trusting(List.of()));
    }
}
