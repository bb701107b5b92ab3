package dev.shortener.it.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tally;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What domains and variants are in Redis. */
class DomainKeysIT extends RawRedis {
    @Test
    void linkOnADomainHasTheUsualKeysWithTheDomainBeforeItsCode() {
        Store store = open();
        StoredLink link = link(new Code("Docs/{é}", "brand.example"), null);

        visit(store, insert(store, link));

        String key = "brand.example\u001fDocs/{é}";
        assertThat(redis.keys("*Docs*")).containsExactlyInAnyOrderElementsOf(keysOf(key));
        assertThat(redis.exists("custom#brand.example\u001fdocs/{é}")).isTrue();
        assertThat(redis.zrange("most_viewed_urls", 0, -1)).containsExactly(key);
    }

    @Test
    void variantCostsNoCommand() {
        Store store = open();
        StoredLink link = insert(store, link("abc", null));
        visit(store, link);

        assertThat(commandsToCount(store, link, Map.of(SAFARI, 1L, new Row(Dimension.VARIANT, "a"), 1L)))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(commandsToCount(store, link, Map.of(SAFARI, 1L)));
    }

    /** Each command with how often it was called. */
    private List<String> commandsToCount(Store store, StoredLink link, Map<Row, Long> rows) {
        redis.configResetStat();
        count(store, List.of(new Tally(link.code(), link.version(), 1, rows, Set.of(7L), List.of())));
        return redis.info("commandstats")
                .lines()
                .filter(line -> line.startsWith("cmdstat_"))
                .map(line -> line.substring(0, line.indexOf(',')))
                .toList();
    }
}
