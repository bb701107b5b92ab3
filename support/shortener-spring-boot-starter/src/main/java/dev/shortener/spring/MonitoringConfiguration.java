package dev.shortener.spring;

import dev.shortener.Shortener;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.health.contributor.AbstractHealthIndicator;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Meters and health, for an application that has Actuator. */
@Configuration(proxyBeanMethods = false)
final class MonitoringConfiguration {
    private static final String HEALTH_BEAN = "shortenerHealthIndicator";
    private static final String HEALTH_SWITCH = "management.health.shortener.enabled";
    private static final String HEALTH_FAILED = "The store of short links takes no writes.";

    /** The meters, if Micrometer is there. */
    @ConditionalOnClass(MeterRegistry.class)
    @Configuration(proxyBeanMethods = false)
    static final class Meters {
        /** An application without a registry gets an empty composite, which records nothing. */
        @Bean
        @ConditionalOnMissingBean(name = "shortenerMeters")
        ShortenerMeters shortenerMeters(ObjectProvider<MeterRegistry> registry) {
            return new ShortenerMeters(registry.getIfUnique(CompositeMeterRegistry::new));
        }

        /** The shortener is fetched when a gauge is read, since it may still be waiting for this registry. */
        @Bean
        @ConditionalOnMissingBean(name = "shortenerGauges")
        MeterBinder shortenerGauges(ObjectProvider<Shortener> shortener) {
            return registry -> {
                Gauge.builder(
                                "shortener.visits.waiting",
                                () -> shortener.getObject().waitingVisits())
                        .register(registry);
                Gauge.builder(
                                "shortener.counting.backlog",
                                () -> shortener.getObject().countingBacklog())
                        .baseUnit("bytes")
                        .register(registry);
            };
        }
    }

    /** Health on Spring Boot 4. */
    @ConditionalOnClass(HealthIndicator.class)
    @ConditionalOnProperty(name = HEALTH_SWITCH, matchIfMissing = true)
    @Configuration(proxyBeanMethods = false)
    static final class HealthOnBoot4 {
        @Bean(HEALTH_BEAN)
        @ConditionalOnMissingBean(name = HEALTH_BEAN)
        HealthIndicator health(Shortener shortener) {
            return new AbstractHealthIndicator(HEALTH_FAILED) {
                @Override
                protected void doHealthCheck(Health.Builder health) {
                    shortener.checkHealth();
                    health.up();
                }
            };
        }
    }

    /** Health on Spring Boot 3, which has the same types in another package. */
    @ConditionalOnClass(org.springframework.boot.actuate.health.HealthIndicator.class)
    @ConditionalOnProperty(name = HEALTH_SWITCH, matchIfMissing = true)
    @Configuration(proxyBeanMethods = false)
    static final class HealthOnBoot3 {
        @Bean(HEALTH_BEAN)
        @ConditionalOnMissingBean(name = HEALTH_BEAN)
        org.springframework.boot.actuate.health.HealthIndicator health(Shortener shortener) {
            return new org.springframework.boot.actuate.health.AbstractHealthIndicator(HEALTH_FAILED) {
                @Override
                protected void doHealthCheck(org.springframework.boot.actuate.health.Health.Builder health) {
                    shortener.checkHealth();
                    health.up();
                }
            };
        }
    }
}
