package dev.shortener.it.format;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.access.Role;
import dev.shortener.it.backend.TestClock;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.RedirectKind;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.Store;
import dev.shortener.visit.Visitor;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A little of everything that a store keeps. */
public final class Sample {
    public static final Instant MADE = Instant.parse("2026-12-21T12:00:00Z");
    public static final Instant SAVED = MADE.plus(Duration.ofHours(2));
    public static final Instant FAR = Instant.parse("2099-01-01T00:00:00Z");
    public static final String URL = "https://example.com/caf%C3%A9/menü?a=1|2#top";
    public static final LinkRequest REUSED =
            LinkRequest.of(URL, LinkOptions.none().title("Shared")).reusing();
    public static final LinkRequest RETRIED =
            LinkRequest.of(URL, LinkOptions.none().maxVisits(7));
    public static final RedisOptions PARTITIONED =
            RedisOptions.defaults().withNamespace("shop").withPartitions(4);

    private Sample() {}

    public static Shortener open(Store store, Clock clock) {
        return Shortener.builder()
                .baseUrl("https://sho.example")
                .store(store)
                .clock(clock)
                .tombstoneTtl(Duration.ofDays(30_000))
                .build();
    }

    public static Visitor visitor(int number) {
        return Visitor.person()
                .address("192.0.2." + number % 3)
                .browser(number % 2 == 0 ? "Safari" : "Ünusual")
                .system("iOS")
                .device("Phone")
                .referrer("news.example")
                .country("NZ")
                .build();
    }

    /** Fills a store, and returns the secrets and generated codes that only its users would know. */
    public static Map<String, String> fill(Store store) {
        TestClock clock = new TestClock(MADE);
        try (Shortener shortener = open(store, clock)) {
            String key = shortener.keys().create("Newsletter", Role.CREATE).secret();
            Links links = shortener.links(shortener.credentials().authenticate(key));
            LinkOptions options = LinkOptions.none()
                    .title("Old")
                    .tags(List.of("spring", "é {x}"))
                    .expiresAt(FAR)
                    .keepStats(true);
            CreatedLink menu = links.create(
                    LinkRequest.of(URL, options.redirect(RedirectKind.PERMANENT).forwardQuery(true))
                            .withCode("Menu"));
            links.edit(menu.code(), LinkOptions.none().title("New"));
            links.create(LinkRequest.of(
                            URL,
                            LinkOptions.none().password("sesame").startsAt(MADE).expiresAt(FAR))
                    .withCode("locked"));
            links.delete(links.create(LinkRequest.of(URL).withCode("deleted")).code());
            CreatedLink expired =
                    links.create(LinkRequest.of(URL, LinkOptions.none().expireAfter(Duration.ofHours(1))));
            Map<String, String> known = Map.of(
                    "key", key,
                    "token", menu.deleteToken().value(),
                    "expiredToken", expired.deleteToken().value(),
                    "reusedCode", links.create(REUSED).code().value(),
                    "retriedToken",
                            links.create(RETRIED, "order-7").deleteToken().value());
            IntStream.range(0, 50).forEach(number -> shortener.visit(menu.code(), visitor(number)));
            shortener.visit(menu.code(), Visitor.bot());
            clock.set(SAVED);
            return known;
        }
    }
}
