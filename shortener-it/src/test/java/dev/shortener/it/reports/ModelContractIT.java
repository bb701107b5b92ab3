package dev.shortener.it.reports;

import dev.shortener.it.backend.Backend;
import dev.shortener.it.backend.Backends;
import dev.shortener.it.backend.LocalBackend;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every report agrees with the model on the store under test, and after a backup has left it and come back. */
class ModelContractIT extends ModelContract {
    private static final int STEPS = 250;

    /** Each backend has a seed of its own, so that a usual run tries several. */
    @Test
    void everyReportAgreesWithAListOfTheVisitsAlsoAfterARestore() {
        run(backend.toString().hashCode());
    }

    @Tag("slow")
    @Test
    void everyReportAgreesWithASecondSeed() {
        run(1 + Backends.forRules().indexOf(backend));
    }

    private void run(int seed) {
        Backend otherKind = backend == LocalBackend.MEMORY ? LocalBackend.EMBEDDED : LocalBackend.MEMORY;
        run(seed, STEPS, List.of(otherKind, backend));
    }
}
