package dev.shortener.it.backend;

import dev.shortener.contract.internal.Race;
import dev.shortener.store.Store;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a subclass's tests once per backend, each test on an empty site. */
@ParameterizedClass(name = "{0}", autoCloseArguments = false)
@MethodSource("dev.shortener.it.backend.Backends#forRules")
@ExtendWith(BackendNames.class)
@Timeout(120)
public abstract class BackendContract {
    @Parameter
    protected Backend backend;

    protected Site site;

    /** Open on {@link #site}, which closes it. */
    protected Store store;

    @BeforeEach
    protected final void openSite() {
        site = backend.newSite();
        store = site.open();
    }

    @AfterEach
    protected final void closeSite() {
        if (site != null) {
            site.close();
        }
    }

    protected static <T> List<T> race(int threads, IntFunction<T> task) {
        return Race.run(threads, task);
    }
}
