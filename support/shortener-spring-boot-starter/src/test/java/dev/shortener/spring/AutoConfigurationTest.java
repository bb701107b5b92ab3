package dev.shortener.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.ShortenerListener;
import dev.shortener.code.Code;
import dev.shortener.event.Event;
import dev.shortener.event.EventType;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.Store;
import dev.shortener.store.memory.MemoryStore;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import dev.shortener.visitor.GuessThrottle;
import dev.shortener.visitor.VisitorClassifier;
import dev.shortener.visitor.VisitorPages;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.sqlite.SQLiteDataSource;

class AutoConfigurationTest {
    /** The build passes on a system property of nearly this name, which is meant for other tests. */
    static final String NO_TIME_SERIES = "shortener.redis.time-series=";

    private static final String URL = "https://example.com/";

    @TempDir
    Path folder;

    @Test
    void baseUrlAloneGivesAShortenerWhoseLinksOutliveIt() {
        var runner = application();

        runner.run(context -> context.getBean(Shortener.class)
                .links()
                .create(LinkRequest.of(URL).withCode("kept")));

        runner.run(
                context -> assertThat(context.getBean(Shortener.class).links().shortUrl(new Code("kept")))
                        .contains("https://sho.rt/go/kept"));
    }

    @Test
    void propertiesReachTheShortener() {
        application()
                .withPropertyValues(
                        "shortener.store=memory",
                        "shortener.codes.length=12",
                        "shortener.codes.alphabet=base36",
                        "shortener.redirect-status=308",
                        "shortener.blocked-hosts=spam.example,phish.example",
                        "shortener.admin-key=",
                        "shortener.reserved-paths=hooks")
                .run(context -> {
                    Shortener shortener = context.getBean(Shortener.class);
                    Code code = shortener.shorten(URL).code();

                    assertThat(code.value()).matches("[a-z0-9]{12}");
                    assertThat(shortener.visit(code, Visitor.probe()))
                            .isInstanceOfSatisfying(
                                    Resolution.Redirect.class,
                                    redirect ->
                                            assertThat(redirect.kind().status()).isEqualTo(308));
                    assertThatThrownBy(() -> shortener.shorten("https://phish.example/"))
                            .isInstanceOf(ShortenerException.class);
                    assertThatThrownBy(() ->
                                    shortener.links().create(LinkRequest.of(URL).withCode("hooks/a")))
                            .hasMessageContaining("reserved");
                    assertThat(folder).isEmptyDirectory();
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            base-url=                       | Set shortener.base-url
            base-url=sho.rt                 | shortener.base-url is wrong
            codes.length=99                 | shortener.codes.length is wrong: a code length is from 1 to 20
            redirect-status=303             | it takes 301, 302, 307 or 308
            trusted-proxies=proxy.example   | shortener.trusted-proxies is wrong
            geo.database=missing.mmdb       | shortener.geo.database is wrong
            redirects.not-found=/lost       | shortener.redirects.not-found is wrong
            store=redis                     | Add spring-boot-starter-data-redis
            store=sql                       | Add spring-boot-starter-jdbc
            redis.url=redis://localhost:1   | Set spring.data.redis.url in place of shortener.redis.url
            """)
    void wrongPropertyStopsTheStartAndIsNamed(String property, String message) {
        application()
                .withPropertyValues("shortener." + property)
                .run(context ->
                        assertThat(reportOf(context.getStartupFailure())).contains(message));
    }

    @Test
    void databaseOfAnotherKindIsNamedWithTheWayOut() {
        application()
                .withBean(DataSource.class, this::sqlite)
                .run(context -> assertThat(reportOf(context.getStartupFailure()))
                        .contains("on the application's DataSource", "SQLite", "set shortener.store"));
    }

    @Test
    void applicationWithRedisAndADatabaseMustChoose() {
        // The start stops before either connection is used.
        var unused = (RedisConnectionFactory) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {RedisConnectionFactory.class},
                (proxy, method, arguments) -> method.invoke(this, arguments));
        var runner = application()
                .withBean(DataSource.class, this::sqlite)
                .withBean(RedisConnectionFactory.class, () -> unused);

        runner.run(context ->
                assertThat(reportOf(context.getStartupFailure())).contains("Set shortener.store to redis or sql"));
        runner.withPropertyValues("shortener.store=embedded")
                .run(context -> assertThat(context).hasSingleBean(Shortener.class));
    }

    @Test
    void ownShortenerNeedsNoPropertyAndOpensNoOtherStore() {
        application()
                .withPropertyValues("shortener.base-url=")
                .withBean(
                        Shortener.class,
                        () -> Shortener.builder().baseUrl("https://own.example").build())
                .run(context -> {
                    assertThat(context).hasSingleBean(Shortener.class).hasSingleBean(VisitFilter.class);
                    assertThat(folder).isEmptyDirectory();
                });
    }

    @Test
    void ownBeansTakeThePlaceOfTheStarters() {
        Store store = MemoryStore.create();
        ShortenerCustomizer longer = builder -> builder.codeLength(15);
        application()
                .withBean("ownStore", Store.class, () -> store)
                .withBean("ownPages", VisitorPages.class, () -> new VisitorPages(ZoneOffset.UTC))
                .withBean("ownThrottle", GuessThrottle.class, GuessThrottle::create)
                .withBean(
                        "ownClassifier",
                        VisitorClassifier.class,
                        () -> VisitorClassifier.builder().build())
                .withBean(ShortenerCustomizer.class, () -> longer)
                .run(context -> {
                    Code code = context.getBean(Shortener.class).shorten(URL).code();

                    assertThat(code.value()).hasSize(15);
                    assertThat(store.urls().find(List.of(code), Instant.now())).hasSize(1);
                    assertThat(context)
                            .hasSingleBean(VisitorPages.class)
                            .hasSingleBean(GuessThrottle.class)
                            .hasSingleBean(VisitorClassifier.class);
                });
    }

    @Test
    void applicationThatServesNoVisitsHasTheBeanAlone() {
        application()
                .withPropertyValues("shortener.serve-visits=false")
                .run(context ->
                        assertThat(context).hasSingleBean(Shortener.class).doesNotHaveBean(VisitorClassifier.class));
        new ApplicationContextRunner()
                .withConfiguration(AutoConfigurations.of(ShortenerAutoConfiguration.class))
                .withPropertyValues(NO_TIME_SERIES, "shortener.base-url=https://sho.rt", "shortener.store=memory")
                .run(context ->
                        assertThat(context).hasSingleBean(Shortener.class).doesNotHaveBean(VisitFilter.class));
    }

    @Test
    void metersAndTheApplicationsOwnListenerHearTheSameCreate() {
        List<EventType> heard = new CopyOnWriteArrayList<>();
        ShortenerListener own = new ShortenerListener() {
            @Override
            public Set<EventType> events() {
                return Set.of(EventType.LINK_DELETED);
            }

            @Override
            public void happened(Event event) {
                heard.add(event.type());
            }
        };
        application()
                .withBean(MeterRegistry.class, SimpleMeterRegistry::new)
                .withBean("own", ShortenerListener.class, () -> own)
                .run(context -> {
                    Shortener shortener = context.getBean(Shortener.class);
                    shortener.delete(shortener.shorten(URL).deleteToken());

                    assertThat(context.getBean(MeterRegistry.class)
                                    .counter("shortener.creates")
                                    .count())
                            .isEqualTo(1);
                    assertThat(heard).containsExactly(EventType.LINK_DELETED);
                });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"link.created,abuse.reported | 2", "'' | 0"})
    void eventsAreNarrowedByTheirIds(String ids, int types) {
        application()
                .withPropertyValues("shortener.events=" + ids)
                .run(context ->
                        assertThat(context.getBean(EventRelay.class).events()).hasSize(types));
    }

    @Test
    void everyPropertyIsDescribedForAnIde() throws IOException {
        String metadata = Files.readString(Path.of("target/classes/META-INF/spring-configuration-metadata.json"));
        var properties = new ObjectMapper().readTree(metadata).get("properties");

        assertThat(properties.findValuesAsText("name")).contains("shortener.base-url", "shortener.redis.namespace");
        assertThat(properties)
                .allSatisfy(property -> assertThat(property.has("description"))
                        .as("%s", property)
                        .isTrue());
    }

    private WebApplicationContextRunner application() {
        return new WebApplicationContextRunner()
                .withConfiguration(AutoConfigurations.of(ShortenerAutoConfiguration.class))
                .withPropertyValues(
                        NO_TIME_SERIES,
                        "shortener.base-url=https://sho.rt/go/",
                        "shortener.data-dir=" + folder.resolve("data"));
    }

    private DataSource sqlite() {
        var source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite::memory:");
        return source;
    }

    private static String reportOf(Throwable failure) {
        return new SetupFailureAnalyzer().analyze(failure).getDescription();
    }
}
