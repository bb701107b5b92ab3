package dev.shortener.it.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.UrlRepository.Written;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IndexKeysIT extends RawRedis {
    private static final String POSITION = "0001000000000000000abc";
    private static final Map<String, String> FORMAT_1 = Map.of("format", "1", "partitions", "1", "hashTags", "0");

    @Test
    void linkHasAMemberForEachTermAndAFieldForTheTextThatItsTargetLacks() {
        insert(open(), tagged(link("abc", Duration.ofHours(1)), "Größe"));

        List<String> terms = List.of("cLHDhK3oGR", "ho3mm9u6vu", "trtw_gJiaZ");
        HexFormat hex = HexFormat.of();
        String packed = "%08x%010x".formatted(Long.parseLong(POSITION, 0, 9, 10), Long.parseLong(POSITION, 9, 19, 10));
        assertThat(redis.zrange("urls_by_term".getBytes(UTF_8), 0, -1))
                .map(hex::formatHex)
                .isEqualTo(terms.stream()
                        .map(term -> hex.formatHex(term.getBytes(UTF_8)) + packed + "616263")
                        .toList());
        assertThat(redis.hget("expiring_terms", POSITION)).hasSize(30).contains(terms);
        assertThat(redis.hget("url#abc", "search")).isEqualTo("grosse");
        assertThat(redis.get("index_build")).isEqualTo("done");
    }

    @Test
    void editsAndADeleteLeaveNothingInTheIndex() {
        Store store = open();
        StoredLink link = insert(store, tagged(link("abc", Duration.ofHours(1)), "red"));

        link = replace(store, link, link("abc", null));
        assertThat(redis.zcard("urls_by_term")).isEqualTo(2);
        assertThat(redis.exists("expiring_terms")).isFalse();
        assertThat(redis.hexists("url#abc", "search")).isFalse();

        link = replace(store, link, tagged(link("abc", Duration.ofHours(1)), "blue"));
        store.urls().delete(link.code(), link.version(), null, NOW);
        assertThat(redis.exists("urls_by_term", "expiring_terms")).isZero();
    }

    @Test
    void sweepClearsTheTermsOfALinkWhoseKeysHaveExpired() {
        Store store = open();
        insert(store, tagged(link("abc", Duration.ofMillis(50)), "red"));
        await().until(() -> !redis.exists("url#abc"));
        assertThat(redis.zcard("urls_by_term")).isEqualTo(3);

        store.urls().sweep(100, NOW.plusSeconds(1));

        assertThat(redis.exists("urls_by_term", "expiring_terms")).isZero();
    }

    @Test
    void formatOneGetsNoKeyOrFieldOfTheIndex() {
        redis.hset("shortener:meta", FORMAT_1);
        Store store = open();
        StoredLink link = insert(store, tagged(link("abc", Duration.ofHours(1)), "red"));
        insert(store, tagged(link("def", null), "red"));
        replace(store, link, tagged(link("abc", Duration.ofHours(2)), "blue"));
        build(store);

        assertThat(redis.exists("urls_by_term", "expiring_terms", "index_build"))
                .isZero();
        assertThat(List.of("url#abc", "url#def")).noneMatch(key -> redis.hexists(key, "search"));
    }

    @Test
    void secondUpgradeDropsTheTermsOfWhatTheOlderReleaseChangedMeanwhile() {
        insert(open(), tagged(link("abc", Duration.ofHours(1)), "red"));
        redis.hset("shortener:meta", FORMAT_1);
        // Release 1.0.0 takes the tag and the expiry off the link, and knows no index.
        redis.hdel("url#abc", "attributes", "expire");

        Store store = open();
        store.upgrade();
        build(store);

        assertThat(redis.zcard("urls_by_term")).isEqualTo(2);
        assertThat(redis.exists("expiring_terms")).isFalse();
    }

    private static void build(Store store) {
        assertThat(store.search().orElseThrow().buildIndex(1000, NOW)).isFalse();
    }

    private static StoredLink replace(Store store, StoredLink old, StoredLink link) {
        assertThat(store.urls().replace(link, old.version(), tombstoneOf(link), NOW))
                .isEqualTo(Written.DONE);
        return link;
    }

    private static StoredLink tagged(StoredLink link, String tag) {
        return new StoredLink(
                link.code(),
                link.target(),
                link.version(),
                link.tokenHash(),
                link.creator(),
                link.created(),
                link.expire(),
                link.kept(),
                link.custom(),
                link.maxVisits(),
                Map.of("tags", tag));
    }
}
