package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.Store;
import java.util.List;
import org.junit.jupiter.api.Test;

abstract class MetaContract extends PortCalls {
    @Test
    void putOverwritesAndPutIfAbsentDoesNot() {
        assertThat(store.meta().get("secret")).isEmpty();
        assertThat(store.meta().putIfAbsent("secret", "007")).isEqualTo("007");
        assertThat(store.meta().putIfAbsent("secret", "second")).isEqualTo("007");

        store.meta().put("secret", "{😀}\n:#");

        assertThat(store.meta().get("secret")).contains("{😀}\n:#");
    }

    @Test
    void storesOwnValuesAreOutOfReach() {
        for (String name : List.of("format", "version", "partitions")) {
            assertThat(store.meta().get(name)).isEmpty();
            store.meta().put(name, "999");
        }

        assertThat(open().meta().get("format")).contains("999");
    }

    @Test
    void racingInstancesAgreeOnOneValue() {
        List<Store> instances = instances();

        List<String> values =
                race(8, thread -> instances.get(thread % 2).meta().putIfAbsent("secret", "from " + thread));

        assertThat(values).containsOnly(store.meta().get("secret").orElseThrow());
    }
}
