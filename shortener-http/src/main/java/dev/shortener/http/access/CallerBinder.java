package dev.shortener.http.access;

import dev.shortener.access.Caller;
import io.micronaut.core.convert.ArgumentConversionContext;
import io.micronaut.core.type.Argument;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.bind.binders.PostponedRequestArgumentBinder;
import io.micronaut.http.bind.binders.TypedRequestArgumentBinder;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * Fills a route's {@link Caller} parameter with the caller that {@link KeyFilter} authenticated. The binder is
 * postponed, so that it runs after that filter.
 */
@Singleton
final class CallerBinder implements TypedRequestArgumentBinder<Caller>, PostponedRequestArgumentBinder<Caller> {
    @Override
    public Argument<Caller> argumentType() {
        return Argument.of(Caller.class);
    }

    @Override
    public BindingResult<Caller> bind(ArgumentConversionContext<Caller> context, HttpRequest<?> request) {
        Caller caller = (Caller) request.getAttribute(KeyFilter.CALLER).orElse(Caller.NOBODY);
        return () -> Optional.of(caller);
    }
}
