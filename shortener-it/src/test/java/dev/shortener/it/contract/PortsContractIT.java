package dev.shortener.it.contract;

import dev.shortener.contract.StoreContract;
import dev.shortener.contract.StoreSite;
import dev.shortener.it.backend.Backend;
import dev.shortener.it.backend.BackendNames;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The published contract, once on each backend. */
@ParameterizedClass(name = "{0}", autoCloseArguments = false)
@MethodSource("dev.shortener.it.backend.Backends#all")
@ExtendWith(BackendNames.class)
class PortsContractIT extends StoreContract {
    @Parameter
    Backend backend;

    @Override
    protected StoreSite newSite() {
        return backend.newSite();
    }
}
