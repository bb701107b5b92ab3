package dev.shortener.it.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortener.Shortener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.internal.Tokens;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.redis.Adapter;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.VisitJournal;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a running shortener leaves in the named keys, with nobody reading its statistics. */
class JournalKeysIT extends RawRedis {

    private final TestClock clock = new TestClock(NOW);

    @Test
    void visitReachesTheNamedKeysByItselfAndLeavesNoJournal() {
        try (Shortener shortener = start()) {
            shortener.visit(
                    create(shortener),
                    Visitor.person().browser("Safari").address("192.0.2.1").build());

            await().pollInSameThread().until(() -> "1".equals(redis.hget("url#abc", "visitors")));
            assertThat(redis.smembers("url:user_agents#abc")).containsExactly("Safari");
            assertThat(List.of(redis.pfcount("unique_visitors#abc"), redis.pfcount("unique_visitors")))
                    .containsOnly(1L);
            assertThat(List.of(
                            redis.hgetAll("url:views#abc"), redis.hgetAll("total_views"), redis.hgetAll("tag:views#x")))
                    .containsOnly(Map.of("-8880", "1"));
            assertThat(redis.mget("total_visitors", "tag:visitors#x")).containsOnly("1");
            assertThat(redis.zscore("most_viewed_urls", "abc")).isEqualTo(1);
            assertThat(redis.keys("journal*")).isEmpty();
            assertThat(keysOf("abc"))
                    .allSatisfy(key -> assertThat(redis.ttl(key)).isBetween(3300L, 3600L));
        }
    }

    @Test
    void detailHasItsDocumentedBytes() {
        try (Shortener shortener = start()) {
            Visitor visitor = Visitor.person()
                    .browser("Safari")
                    .system("Android")
                    .device("Desktop")
                    .referrer("a.b")
                    .country("DE")
                    .build();
            shortener.visit(create(shortener), visitor);
        }

        // Day -8,880 and one visit; the bits for a browser, a device, a referrer and a country; and those four.
        assertThat(HexFormat.of().formatHex(redis.hget("url#abc".getBytes(UTF_8), "recent".getBytes(UTF_8))))
                .isEqualTo("bf9502" + "1d" + "05" + "05" + "06612e62" + "05");
        assertThat(redis.zmscore("detail_by_age", "labc", "s", "tx")).containsOnly(-8880.0);
    }

    @Test
    void daysOfDetailHaveTheLinksTtlAndGoWithIt() {
        try (Shortener shortener = start()) {
            Code code = create(shortener);
            IntStream.range(0, 200)
                    .forEach(i -> shortener.visit(
                            code,
                            Visitor.person().referrer("site-" + i + ".example").build()));
            assertThat(shortener.links().get(code).visitors()).isEqualTo(200);
            assertThat(redis.ttl("url:detail#abc")).isBetween(3300L, 3600L);

            shortener.links().delete(code);

            assertThat(redis.keys("*#abc")).containsExactly("tombstone#abc");
            assertThat(redis.zscore("detail_by_age", "labc")).isNull();
        }
    }

    @Test
    void confirmedLinkNeedsNoLookUntilAnyLinkIsWritten() {
        Store store = open();
        Store other = open();
        StoredLink link = insert(other, link("abc", null));

        // Moving the hash behind the store's back shows whether it is looked at.
        confirmOften(store, link);
        redis.rename("url#abc", "aside");
        assertThat(confirm(store, link)).isEqualTo(Verdict.COUNTED);
        insert(other, link("another", null));
        assertThat(confirm(store, link)).isEqualTo(Verdict.GONE);
        redis.rename("aside", "url#abc");

        confirmOften(store, link);
        StoredLink edited = link("abc", null);
        other.urls().replace(edited, link.version(), null, NOW);
        assertThat(confirm(store, link)).isEqualTo(Verdict.CHANGED);

        confirmOften(store, edited);
        assertThat(redis.ttl("revision")).isBetween(1L, 60L);
        other.urls().delete(edited.code(), edited.version(), null, NOW);
        assertThat(confirm(store, edited)).isEqualTo(Verdict.GONE);
    }

    @Test
    void linkWithAnExpiryIsAlwaysLookedAt() {
        Store store = open();
        StoredLink link = insert(store, link("abc", Duration.ofHours(1)));
        confirmOften(store, link);

        redis.del("url#abc");

        assertThat(confirm(store, link)).isEqualTo(Verdict.GONE);
    }

    @Test
    void visitsAreFoldedAtMaxmemory() {
        try (Shortener shortener = start()) {
            Code code = create(shortener);
            redis.configSet("maxmemory", "1");

            shortener.visit(code, Visitor.person().build());

            await().pollInSameThread().until(() -> "1".equals(redis.hget("url#abc", "visitors")));
        }
    }

    @Test
    void timeSeriesWithoutTheModuleFailTheOpening() {
        assertThatThrownBy(() -> open(Adapter.JEDIS, OPTIONS.withTimeSeries(true)))
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessageContaining("needs the RedisTimeSeries module");
    }

    private static void confirmOften(Store store, StoredLink link) {
        assertThat(Stream.generate(() -> confirm(store, link)).limit(3)).containsOnly(Verdict.COUNTED);
    }

    private static Verdict confirm(Store store, StoredLink link) {
        List<VisitJournal.Entry> entries = List.of(new VisitJournal.Entry(link.code(), link.version(), 0, new byte[0]));
        return store.reports()
                .orElseThrow()
                .journal()
                .append(0, Tokens.id(), 1, entries, NOW)
                .verdicts()
                .get(0);
    }

    private Shortener start() {
        return Shortener.builder()
                .baseUrl("https://sho.example")
                .store(open())
                .clock(clock)
                .build();
    }

    private static Code create(Shortener shortener) {
        LinkOptions options =
                LinkOptions.none().expireAfter(Duration.ofHours(1)).tags(List.of("x"));
        return shortener
                .links()
                .create(LinkRequest.of("https://example.com/", options).withCode("abc"))
                .code();
    }
}
