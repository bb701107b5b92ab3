package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.internal.CommonNames;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.Dimension;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyLayoutTest {
    /** Answers every script as a Redis before 7.0 answers the first. */
    private static final class OldRedis implements ScriptRunner {
        @Override
        public Object run(Script script, List<byte[]> keys, List<byte[]> args) {
            assertThat(script.source()).doesNotStartWith("#!");
            return List.of(0L, new byte[0]);
        }

        @Override
        public boolean isCluster() {
            return false;
        }

        @Override
        public void close() {}
    }

    private final Partitions sixteen = new Partitions(new OldRedis(), "", new KeyLayout(16, true));

    @Test
    void redisBeforeSevenIsRefused() {
        assertThatThrownBy(() -> RedisStore.open(new OldRedis(), RedisOptions.defaults()))
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessageContaining("7.0");
    }

    @Test
    void hashTagsAreEvenlySpacedAndNeverChange() {
        assertThat(HashTags.slotOf("123456789")).isEqualTo(0x31c3);
        assertThat(HashTags.evenlySpaced(4))
                .containsExactly("5nw", "h85", "7l1", "b3k")
                .map(HashTags::slotOf)
                .containsExactly(2048, 6144, 10_240, 14_336);
        assertThat(HashTags.evenlySpaced(256)).doesNotHaveDuplicates();
    }

    @Test
    void partitionHashIgnoresCaseAndNeverChanges() {
        assertThat(sixteen.indexOf(new Code("AbC"))).isEqualTo(2);
    }

    @Test
    void evenConsecutiveCodesSpreadEvenly() {
        int[] sizes = new int[16];
        for (int i = 0; i < 32_000; i++) {
            sizes[sixteen.indexOf(new Code("promo-" + i))]++;
        }
        assertThat(Arrays.stream(sizes)).allMatch(size -> size > 1800 && size < 2200);
    }

    @Test
    void noNamespaceTurnsOneKeyNameIntoAnother() {
        List<String> names = Arrays.stream(KeyName.values())
                .map(name -> new String(name.after(""), UTF_8))
                .toList();
        for (String name : names) {
            assertThat(names).containsOnlyOnce(name).noneMatch(other -> other.endsWith(":" + name));
        }
    }

    @Test
    void commonNamesFitInControlCharacters() {
        for (Dimension dimension : Dimension.values()) {
            assertThat(CommonNames.of(dimension))
                    .hasSizeLessThan(32)
                    .doesNotHaveDuplicates()
                    .doesNotContain(Dimension.OTHER);
        }
    }
}
