package dev.shortener.http.front;

import dev.shortener.Shortener;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.web.ServiceVisitorPages;
import dev.shortener.visitor.GuessThrottle;
import dev.shortener.visitor.VisitEndpoint;
import dev.shortener.visitor.VisitorClassifier;
import io.micronaut.context.annotation.Factory;
import jakarta.inject.Singleton;

/** Sets up the library's endpoint with the service's pages and settings. */
@Factory
final class VisitEndpointFactory {
    @Singleton
    VisitEndpoint endpoint(
            Shortener shortener,
            VisitorClassifier visitors,
            GuessThrottle guesses,
            ServiceVisitorPages pages,
            ServiceSettings settings) {
        VisitEndpoint.Builder endpoint =
                VisitEndpoint.builder(shortener, visitors).guesses(guesses).pages(pages);
        settings.find(Setting.REDIRECTS_NOT_FOUND).ifPresent(endpoint::notFoundUrl);
        return endpoint.build();
    }
}
