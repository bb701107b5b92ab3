package dev.shortener.internal.visit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Variant;
import dev.shortener.visit.Resolution;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RouteCacheTest {
    @Test
    void leastRecentlyVisitedLinkGoesFirst() {
        RouteCache cache = new RouteCache(2);
        cache.put(route("a", 20));
        cache.put(route("b", 20));
        assertThat(cache.get(new Code("a"))).isNotNull();

        cache.put(route("c", 20));

        assertThat(Stream.of("a", "b", "c").filter(code -> cache.get(new Code(code)) != null))
                .containsExactly("a", "c");
    }

    @Test
    void longTargetsShrinkTheCache() {
        RouteCache cache = new RouteCache(1000);

        IntStream.range(0, 1000).forEach(i -> cache.put(route("c" + i, 32_000)));

        assertThat(IntStream.range(0, 1000)
                        .filter(i -> cache.get(new Code("c" + i)) != null)
                        .count())
                .isEqualTo(32);
    }

    @Test
    void sizeZeroHoldsNothing() {
        RouteCache cache = new RouteCache(0);

        cache.put(route("a", 20));

        assertThat(cache.get(new Code("a"))).isNull();
    }

    private static Route route(String code, int length) {
        Resolution.Redirect redirect = new Resolution.Redirect("x".repeat(length), RedirectKind.TEMPORARY);
        return new Route(
                new Code(code),
                "v",
                Instant.EPOCH,
                new Destination(redirect, Variant.DEFAULT, false),
                null,
                null,
                false,
                false,
                0,
                Long.MAX_VALUE,
                false,
                false,
                false,
                null,
                List.of());
    }
}
