package dev.shortener.spring;

import dev.shortener.Shortener;
import dev.shortener.ShortenerBuilder;
import dev.shortener.ShortenerListener;
import dev.shortener.link.RedirectKind;
import dev.shortener.store.Store;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.env.Environment;

/** Makes the {@link Store} and {@link Shortener} beans, and what serves and watches them. */
@AutoConfiguration
@EnableConfigurationProperties(ShortenerProperties.class)
@Import({VisitsConfiguration.class, MonitoringConfiguration.class})
public final class ShortenerAutoConfiguration {
    ShortenerAutoConfiguration() {}

    /**
     * Lazy, so that an application's own shortener on another store opens no second one. It waits for Flyway or Liquibase,
     * since Flyway refuses a schema in which it finds other tables before its own.
     */
    @Bean
    @Lazy
    @DependsOnDatabaseInitialization
    @ConditionalOnMissingBean
    Store shortenerStore(ShortenerProperties properties, ApplicationContext context) {
        return new StoreChoice(properties, context).open();
    }

    @Bean
    @ConditionalOnMissingBean
    Shortener shortener(
            ShortenerProperties properties,
            Environment environment,
            ObjectProvider<Store> store,
            ObjectProvider<ShortenerListener> listeners,
            ObjectProvider<ShortenerCustomizer> customizers) {
        // The properties are checked before the store is opened, so that a mistake in them creates nothing.
        ShortenerBuilder builder = builderFor(properties, environment)
                .store(store.getObject())
                .listener(new AllListeners(listeners.orderedStream().toList()));
        customizers.orderedStream().forEach(customizer -> customizer.customize(builder));
        try {
            return builder.build();
        } catch (IllegalStateException e) {
            throw new SetupException("The shortener's properties do not fit its store: " + e.getMessage(), e);
        }
    }

    @Bean
    @ConditionalOnMissingBean(name = "shortenerEvents")
    EventRelay shortenerEvents(
            ShortenerProperties properties, ObjectProvider<Store> store, ApplicationEventPublisher publisher) {
        return new EventRelay(properties.events(), store::getObject, publisher);
    }

    @Bean
    @ConditionalOnMissingBean(name = "shortenerEarlyClose")
    EarlyClose shortenerEarlyClose(ObjectProvider<Shortener> shortener, ApplicationContext context) {
        return new EarlyClose(shortener, context);
    }

    private static ShortenerBuilder builderFor(ShortenerProperties given, Environment environment) {
        String baseUrl = given.baseUrl();
        if (baseUrl == null || baseUrl.isBlank()) {
            throw new SetupException(
                    "Set shortener.base-url to the start of every short URL, such as https://example.com/go/.");
        }
        return new Setup<>(Shortener.builder().timeZone(given.timeZone()))
                .with("base-url", baseUrl, ShortenerBuilder::baseUrl)
                .with("aliases", given.aliases(), ShortenerBuilder::aliases)
                .with(
                        "reserved-paths",
                        given.reservedPaths(),
                        (builder, own) -> builder.reservedPaths(FilterPaths.toReserve(own, baseUrl, environment)))
                .with("outage-grace", given.outageGrace(), ShortenerBuilder::outageGrace)
                .with("tombstone-ttl", given.tombstoneTtl(), ShortenerBuilder::tombstoneTtl)
                .with("cache.size", given.cache().size(), ShortenerBuilder::cacheSize)
                .with("codes.strategy", given.codes().strategy(), ShortenerBuilder::codeStrategy)
                .with("codes.length", given.codes().length(), ShortenerBuilder::codeLength)
                .with("codes.alphabet", given.codes().alphabet(), ShortenerBuilder::alphabet)
                .with("redirect-status", given.redirectStatus(), (builder, status) -> builder.redirect(kindOf(status)))
                .with("allowed-schemes", given.allowedSchemes(), ShortenerBuilder::allowedSchemes)
                .with("blocked-hosts", given.blockedHosts(), ShortenerBuilder::blockedHosts)
                .with("allowed-hosts", given.allowedHosts(), ShortenerBuilder::allowedHosts)
                .with("admin-key", given.adminKey(), ShortenerBuilder::adminKey)
                .with("anonymous", given.anonymous(), ShortenerBuilder::anonymous)
                .with("reports.days", given.reports().days(), ShortenerBuilder::reportDays)
                .with("reports.megabytes", given.reports().megabytes(), ShortenerBuilder::reportMegabytes)
                .get();
    }

    private static RedirectKind kindOf(int status) {
        return RedirectKind.ofStatus(Integer.toString(status))
                .orElseThrow(() -> new IllegalArgumentException("it takes " + RedirectKind.STATUSES));
    }
}
