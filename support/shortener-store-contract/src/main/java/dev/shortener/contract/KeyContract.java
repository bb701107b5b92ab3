package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.KeyRepository;
import dev.shortener.store.StoredKey;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

abstract class KeyContract extends PortCalls {
    @Test
    void keysComeBackExactlyAsGiven() {
        StoredKey key = new StoredKey("k1", Map.of("name", "a\u001Db\u001Ec\u001F\n{😀}:#\"", "hash", "007"));
        StoredKey otherCase = new StoredKey("K1", Map.of());

        store.keys().insert(key);
        store.keys().insert(otherCase);

        assertThat(store.keys().find("k1")).contains(key);
        assertThat(store.keys().find("k2")).isEmpty();
        assertThat(store.keys().all()).containsExactlyInAnyOrder(key, otherCase);
    }

    @Test
    void presentIdKeepsItsKey() {
        StoredKey first = new StoredKey("k1", Map.of("role", "user"));
        store.keys().insert(first);

        store.keys().insert(new StoredKey("k1", Map.of("role", "admin", "name", "second")));

        assertThat(store.keys().all()).containsExactly(first);
    }

    @Test
    void onlyAKeyThatIsPresentIsReplaced() {
        StoredKey next = new StoredKey("k1", Map.of("hash", "new"));
        assertThat(store.keys().replace(next)).isFalse();
        assertThat(store.keys().all()).isEmpty();

        store.keys().insert(new StoredKey("k1", Map.of("hash", "old", "adopted", "true")));
        assertThat(List.of(store.keys().replace(next), store.keys().replace(next)))
                .containsOnly(true);
        assertThat(store.keys().all()).containsExactly(next);
    }

    @Test
    void deletedKeyIsGoneOnEveryInstance() {
        KeyRepository elsewhere = open().keys();
        store.keys().insert(new StoredKey("k1", Map.of("role", "user")));
        assertThat(elsewhere.find("k1")).isPresent();

        store.keys().delete("k1");
        store.keys().delete("k1");

        assertThat(elsewhere.find("k1")).isEmpty();
        assertThat(elsewhere.all()).isEmpty();
    }
}
