package dev.shortener.spring;

import dev.shortener.Shortener;
import dev.shortener.domain.Domain;
import dev.shortener.visitor.ClientAddresses;
import dev.shortener.visitor.GuessThrottle;
import dev.shortener.visitor.VisitEndpoint;
import dev.shortener.visitor.VisitorClassifier;
import dev.shortener.visitor.VisitorPages;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.PropertySource;
import org.springframework.core.env.Environment;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.resource.ResourceUrlProvider;

/** The beans that serve short links in an application on Spring MVC. */
@ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
@ConditionalOnProperty(name = "shortener.serve-visits", matchIfMissing = true)
@PropertySource("classpath:dev/shortener/spring/server-defaults.properties")
@Configuration(proxyBeanMethods = false)
final class VisitsConfiguration {

    @Bean
    @ConditionalOnMissingBean
    VisitorClassifier shortenerVisitorClassifier(ShortenerProperties given) {
        ClientAddresses addresses = new Setup<>(ClientAddresses.trusting(List.of()))
                .with("trusted-proxies", given.trustedProxies(), (none, proxies) -> ClientAddresses.trusting(proxies))
                .with("client-ip-header", given.clientIpHeader(), ClientAddresses::withHeader)
                .get();
        return new Setup<>(VisitorClassifier.builder().clientAddresses(addresses))
                .with("geo.header", given.geo().header(), VisitorClassifier.Builder::countryHeader)
                .with("geo.database", given.geo().database(), (builder, file) -> builder.countryDatabase(Path.of(file)))
                .get()
                .build();
    }

    @Bean
    @ConditionalOnMissingBean
    GuessThrottle shortenerGuessThrottle() {
        return GuessThrottle.create();
    }

    @Bean
    @ConditionalOnMissingBean
    VisitorPages shortenerVisitorPages(ShortenerProperties given) {
        return new VisitorPages(given.timeZone());
    }

    @Bean
    @ConditionalOnMissingBean
    VisitEndpoint shortenerVisitEndpoint(
            ShortenerProperties given,
            Shortener shortener,
            VisitorClassifier visitors,
            GuessThrottle guesses,
            VisitorPages pages) {
        return new Setup<>(VisitEndpoint.builder(shortener, visitors)
                        .guesses(guesses)
                        .pages(pages))
                .with("redirects.root", given.redirects().root(), VisitEndpoint.Builder::rootUrl)
                .with("redirects.not-found", given.redirects().notFound(), VisitEndpoint.Builder::notFoundUrl)
                .get()
                .build();
    }

    @Bean
    @ConditionalOnMissingBean(name = "shortenerVisitFilter")
    VisitFilter shortenerVisitFilter(
            ShortenerProperties given,
            Shortener shortener,
            VisitEndpoint endpoint,
            ObjectProvider<HandlerMapping> mappings,
            ObjectProvider<ResourceUrlProvider> resources,
            ObjectProvider<VisitFilter.Observer> observer,
            Environment environment) {
        warnIfOutOfReach(given.baseUrl(), environment);
        return new VisitFilter(
                shortener,
                endpoint,
                new ApplicationRoutes(mappings, resources, given.reservedPaths()),
                observer.getIfAvailable(() -> (outcome, nanos) -> {}));
    }

    /** It is no error, since a proxy may give the application another prefix. */
    private static void warnIfOutOfReach(@Nullable String baseUrl, Environment environment) {
        String root = FilterPaths.contextPath(environment)
                + environment.getProperty("spring.mvc.servlet.path", "").replaceFirst("/$", "");
        if (baseUrl != null
                && !baseUrl.isBlank()
                && !(Domain.ofDefault(baseUrl).basePath() + "/").startsWith(root + "/")) {
            System.getLogger(VisitsConfiguration.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "No short URL will reach this application, which answers below " + root
                                    + ". Start the path of shortener.base-url with that.");
        }
    }
}
