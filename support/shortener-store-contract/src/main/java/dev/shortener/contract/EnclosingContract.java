package dev.shortener.contract;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/** Hands a subject's tests the instance of the author's class in which they are nested. */
final class EnclosingContract extends TypeBasedParameterResolver<StoreContract> {
    @Override
    public StoreContract resolveParameter(ParameterContext parameter, ExtensionContext test) {
        return test.getRequiredTestInstances().findInstance(StoreContract.class).orElseThrow();
    }
}
