package dev.shortener.it.reports;

import dev.shortener.it.backend.Backends;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Not part of the contract, which needs no other server than that of the store under test. */
@Tag("slow")
class ThroughPostgresIT extends ModelContract {
    private static final int STEPS = 60;

    @Test
    void everyReportIsEqualAfterABackupMovesToPostgresAndBack() {
        run(backend.toString().hashCode(), STEPS, List.of(Backends.named("postgres"), backend));
    }
}
