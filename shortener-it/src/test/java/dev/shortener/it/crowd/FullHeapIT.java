package dev.shortener.it.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.it.service.Service;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class FullHeapIT {
    @Test
    void serviceWhoseMemoryStoreFillsTheHeapEndsAndSaysWhy() {
        String link = "{\"url\": \"https://example.com/" + "a".repeat(32_000) + "\"}";
        String batch = "{\"links\": [" + String.join(",", Collections.nCopies(3, link)) + "]}";
        try (Service service = Service.start(Map.of("SHORTENER_STORE", "memory"))) {
            assertThatThrownBy(() -> {
                        for (int i = 0; i < 5000; i++) {
                            service.admin().post("/api/v1/links/batch", batch);
                        }
                    })
                    .isInstanceOf(UncheckedIOException.class);

            assertThat(service.awaitExit()).isEqualTo(3);
            assertThat(service.output()).contains("cannot serve any more");
        }
    }
}
