package dev.shortener.it.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.contract.StoreContract;
import dev.shortener.contract.StoreSite;
import dev.shortener.it.backend.BackendNames;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.Store;
import dev.shortener.store.VisitBatch;
import dev.shortener.store.memory.MemoryStore;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The contract can fail. Each store here is the in-memory one with one method changed. */
class BrokenStoreIT {
    @Test
    void storeThatCountsARepeatedBatchAgainFails() {
        ContractRun run = ContractRun.of(WithoutReceipts.class);

        assertThat(run.failed()).anyMatch(failure -> failure.startsWith("receiptIsKeptForItsLifetime"));
        assertThat(run.passed()).hasSizeGreaterThan(run.failed().size());
    }

    @Test
    void backendOfOursThatLosesAnOptionalPortFailsAndIsNotSkipped() {
        ContractRun run = ContractRun.of(WithoutLogs.class);

        assertThat(run.failed()).isNotEmpty().allMatch(failure -> failure.contains("The store has no logs()"));
        assertThat(run.reasonsForSkipping()).isEmpty();
    }

    /** Takes every batch for a new writer's. */
    static class WithoutReceipts extends StoreContract {
        @Override
        protected StoreSite newSite() {
            Store real = MemoryStore.create();
            StatsRepository stats = changed(StatsRepository.class, real.stats(), "count", arguments -> {
                var batch = (VisitBatch) arguments[0];
                var unknown =
                        new VisitBatch(batch.partition(), UUID.randomUUID().toString(), 1, batch.tallies());
                return real.stats().count(unknown, (Instant) arguments[1]);
            });
            return () -> changed(Store.class, real, "stats", arguments -> stats);
        }
    }

    @ExtendWith(BackendNames.class)
    static class WithoutLogs extends StoreContract {
        @Override
        protected StoreSite newSite() {
            Store real = MemoryStore.create();
            return () -> changed(Store.class, real, "logs", arguments -> Optional.empty());
        }
    }

    private static <T> T changed(Class<T> port, T real, String name, Function<Object[], Object> answer) {
        return port.cast(Proxy.newProxyInstance(
                port.getClassLoader(), new Class<?>[] {port}, (proxy, method, arguments) -> {
                    try {
                        return method.getName().equals(name) ? answer.apply(arguments) : method.invoke(real, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }
}
