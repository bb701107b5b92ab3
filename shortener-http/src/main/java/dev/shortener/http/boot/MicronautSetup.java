package dev.shortener.http.boot;

import dev.shortener.http.settings.CompatibleApi;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.text.EnumNames;
import io.micronaut.context.ApplicationContext;
import io.micronaut.http.netty.channel.EventLoopGroupRegistry;
import io.micronaut.web.router.Router;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Configures Micronaut from {@link ServiceSettings} alone. Micronaut's own configuration files, environment variables
 * and system properties are switched off.
 */
final class MicronautSetup {
    private static final String SERVING = "default";
    private static final String ACCEPTING = "parent";

    private MicronautSetup() {}

    /**
     * Starts an application context with these extra singletons, and builds its routes. The server does not listen yet.
     */
    static ApplicationContext start(ServiceSettings settings, Object... beans) {
        ApplicationContext context = ApplicationContext.builder()
                .deduceEnvironment(false)
                .enableDefaultPropertySources(false)
                .bootstrapEnvironment(false)
                .properties(properties(settings))
                .singletons(beans)
                .start();
        context.getBean(Router.class);
        return context;
    }

    static List<EventExecutor> eventLoops(ApplicationContext context) {
        EventLoopGroupRegistry groups = context.getBean(EventLoopGroupRegistry.class);
        List<EventExecutor> loops = new ArrayList<>();
        for (String name : List.of(SERVING, ACCEPTING)) {
            groups.getEventLoopGroup(name).orElseThrow().forEach(loops::add);
        }
        return loops;
    }

    private static Map<String, Object> properties(ServiceSettings settings) {
        Map<String, Object> properties = new HashMap<>();
        properties.put("micronaut.server.host", settings.host().getHostAddress());
        properties.put("micronaut.server.port", settings.get(Setting.PORT));
        // ConnectionMeter enforces the timeouts. Micronaut's idle timeout would cut off a long import.
        properties.put("micronaut.server.idle-timeout", Duration.ofSeconds(-1));
        // A compressed body would slip past the limits, which count bytes on the wire.
        properties.put("micronaut.server.netty.request-decompression-enabled", false);
        properties.put("micronaut.server.netty.compression-threshold", -1);
        // Micronaut refuses foreign origins where Host is loopback. That guards a private service from the web, but
        // would also refuse the origins that are allowed, and our own forms behind a proxy that rewrites Host.
        properties.put(
                "micronaut.server.cors.localhost-pass-through",
                settings.isPublic() || !settings.get(Setting.CORS_ORIGINS).isEmpty());
        settings.get(Setting.COMPATIBLE_APIS)
                .forEach(api -> properties.put(CompatibleApi.PROPERTY + EnumNames.of(api), true));
        eventLoops(properties, SERVING, Runtime.getRuntime().availableProcessors());
        eventLoops(properties, ACCEPTING, 1);
        properties.put("jackson.serialization-inclusion", "ALWAYS");
        properties.put("jackson.serialization.write-dates-as-timestamps", false);
        // Jackson would otherwise study every route's types during the start, instead of each at its first use.
        properties.put("jackson.serialization.eager-serializer-fetch", false);
        properties.put("jackson.deserialization.eager-deserializer-fetch", false);
        return properties;
    }

    private static void eventLoops(Map<String, Object> properties, String group, int threads) {
        String prefix = "micronaut.netty.event-loops." + group;
        properties.put(prefix + ".num-threads", threads);
        properties.put(prefix + ".prefer-native-transport", true);
        properties.put(prefix + ".shutdown-quiet-period", Duration.ZERO);
    }
}
