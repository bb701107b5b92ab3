package dev.shortener.it.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.embedded.EmbeddedStore;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.format.RedisDump;
import dev.shortener.it.format.Sample;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.link.BulkEdit;
import dev.shortener.link.ItemResult;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.SearchRepository.Walk;
import dev.shortener.store.Store;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A store that release 1.0.0 wrote gives right answers before, while and after it gets its index. */
@Tag("slow")
class IndexBuildIT {
    private static final Path FIXTURES = Path.of("src/test/resources/format-1");

    @AutoClose
    private static final RedisServer REDIS = RedisServer.start();

    @TempDir
    Path folder;

    private final TestClock clock = new TestClock(Sample.SAVED);
    private final Population population = new Population(2, clock, false);
    private final Random random = new Random(2);

    @ParameterizedTest
    @ValueSource(strings = {"redis", "redis-partitioned", "embedded"})
    void answersAreRightThroughoutABuildWithChangesAndARestart(String fixture) throws IOException {
        load(fixture);
        try (Store store = open(fixture)) {
            try (Shortener shortener = Sample.open(store, clock)) {
                shortener
                        .links()
                        .list(LinkQuery.all())
                        .links()
                        .forEach(link -> shortener.links().delete(link.code()));
            }
            changeAndCheck(store, 50);
            assertThat(buildStep(store)).isFalse();

            store.upgrade();
            changeAndCheck(store, 4);
            assertThat(buildStep(store)).isTrue();
            assertThat(buildStep(store)).isTrue();
            changeAndCheck(store, 8);
        }
        try (Store store = open(fixture)) {
            assertThat(buildStep(store)).isTrue();
            changeAndCheck(store, 8);
            assertThat(isIndexed(store)).isFalse();

            try (Shortener reader = ListCheck.reader(store, clock)) {
                await().until(() -> isIndexed(store));
                new ListCheck(reader, population, random).singleFilters();
            }
            changeAndCheck(store, 8);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"redis", "embedded"})
    void linksOfTheReleaseAreFoundAndCanBeDisabledOnlyAfterTheUpgrade(String fixture) throws IOException {
        load(fixture);
        Code menu = new Code("Menu");
        LinkQuery query = LinkQuery.all().withTag("é {x}").withText("CAFE menu new");
        try (Store store = open(fixture);
                Shortener shortener = Sample.open(store, clock)) {
            Links links = shortener.links();
            assertThat(links.list(query).links()).map(Link::code).containsExactly(menu);
            assertThatThrownBy(() -> links.edit(menu, LinkOptions.none().disabled(true)))
                    .hasMessageContainingAll("disabled", "upgrade");
            assertThatThrownBy(() -> links.create(
                            LinkRequest.of(Sample.URL, LinkOptions.none().disabled(true))))
                    .hasMessageContainingAll("disabled", "upgrade");
            assertThat(links.editAll(List.of(menu), BulkEdit.none().disabled(true)))
                    .hasOnlyElementsOfType(ItemResult.Refused.class);

            store.upgrade();
            await().until(() -> isIndexed(store));

            assertThat(links.list(query).links()).map(Link::code).containsExactly(menu);
            assertThat(links.edit(menu, LinkOptions.none().disabled(true)).state())
                    .isEqualTo(Link.State.DISABLED);
        }
    }

    /** The cursor is the one that release 1.0.0 gives on this file for {@code GET /api/v1/links?limit=2}. */
    @Test
    void cursorsAreThoseOfTheRelease() throws IOException {
        String released = "k7-WDeVJMvHk9oVt0kylERSDZ0UXLXpImQTyv9FHCgQeQloQwqlvw5SWteAexPKWKSNHTkaTtlYszfbqRAz4lLlf";
        load("embedded");
        try (Store store = EmbeddedStore.open(folder);
                Shortener shortener = Sample.open(store, clock)) {
            Links links = shortener.links();
            store.urls().sweep(100, clock.instant());

            assertThat(links.list(LinkQuery.all().withCursor(released)).links())
                    .map(link -> link.code().value())
                    .containsExactly("locked", "Menu");
            assertThat(links.list(LinkQuery.all().withLimit(2)).next()).isEqualTo(released);
        }
    }

    private void changeAndCheck(Store store, int newLinks) {
        Store held = withoutBuilding(store);
        try (Shortener writer = ListCheck.writer(held, clock);
                Shortener reader = ListCheck.reader(held, clock)) {
            population.grow(writer, newLinks);
            ListCheck check = new ListCheck(reader, population, random);
            check.check(Caller.ADMIN, LinkQuery.all(), LinkOrder.VISITORS);
            check.mixedFilters(10);
        }
    }

    private boolean buildStep(Store store) {
        return store.search().orElseThrow().buildIndex(4, clock.instant());
    }

    private boolean isIndexed(Store store) {
        return store.search()
                .orElseThrow()
                .walk(new Walk(null, List.of(), null, false, 1, 1), clock.instant())
                .indexed();
    }

    private void load(String fixture) throws IOException {
        if (fixture.equals("embedded")) {
            Files.copy(FIXTURES.resolve("shortener.db"), folder.resolve("shortener.db"));
        } else {
            RedisDump.load(FIXTURES.resolve(fixture + ".tsv"), REDIS);
        }
    }

    /** Leaves the store in the format that it has. */
    private Store open(String fixture) {
        return switch (fixture) {
            case "embedded" -> EmbeddedStore.openExisting(folder);
            case "redis" -> Adapter.JEDIS.connect(REDIS.url());
            default -> Adapter.JEDIS.connect(REDIS.url(), Sample.PARTITIONED);
        };
    }

    /** Keeps a shortener's housekeeping from building the index, so that the test takes each step. */
    private static Store withoutBuilding(Store store) {
        SearchRepository search =
                answering(SearchRepository.class, store.search().orElseThrow(), "buildIndex", false);
        return answering(Store.class, store, "search", Optional.of(search));
    }

    private static <T> T answering(Class<T> port, T real, String name, Object answer) {
        return port.cast(Proxy.newProxyInstance(
                port.getClassLoader(),
                new Class<?>[] {port},
                (proxy, method, args) -> method.getName().equals(name) ? answer : method.invoke(real, args)));
    }
}
