package dev.shortener.it.browser;

import java.util.function.Supplier;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Makes a fixture for the first test that has a parameter of its type, and closes it after the last test. */
abstract class SharedFixture<T extends AutoCloseable> implements ParameterResolver {
    private final Class<T> type;
    private final Supplier<T> make;

    SharedFixture(Class<T> type, Supplier<T> make) {
        this.type = type;
        this.make = make;
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == type;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(type, unused -> make.get(), type);
    }
}
