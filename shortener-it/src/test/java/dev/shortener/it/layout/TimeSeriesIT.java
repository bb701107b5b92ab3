package dev.shortener.it.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.redis.RedisOptions;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Subject;
import dev.shortener.stats.Views;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The option of writing views to RedisTimeSeries, on the real module. */
@EnabledIfSystemProperty(
        named = "shortener.redis.timeseries",
        matches = ".+",
        disabledReason = "-Dshortener.redis.timeseries=PATH names the module")
class TimeSeriesIT {

    /** Half an hour from UTC, so that its days cut UTC's hours in two. */
    private static final ZoneId ZONE = ZoneId.of("Asia/Kolkata");

    private static final RedisOptions OPTIONS =
            RedisOptions.defaults().withTimeSeries(true).withTimeout(Duration.ofSeconds(20));
    private static final String URL = "https://example.com/";

    @AutoClose
    private static RedisServer server;

    private final TestClock clock = new TestClock();
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @BeforeAll
    static void startRedis() {
        server = RedisServer.start("loadmodule '" + System.getProperty("shortener.redis.timeseries") + "'");
    }

    @AfterEach
    void closeAndEmpty() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
        server.call("FLUSHALL");
    }

    @ParameterizedTest
    @EnumSource
    void seriesGiveTheSameHoursDaysWeeksAndMonths(Adapter adapter) {
        Shortener shortener = start(adapter, OPTIONS);
        LocalDate first = LocalDate.now(clock.withZone(ZONE));
        visitForMonths(
                shortener,
                shortener.links().create(LinkRequest.of(URL).withCode("a")).code());

        for (Interval by : Interval.values()) {
            LocalDate from = by == Interval.HOUR ? null : first;
            assertSameViews("url:series#a", shortener.statistics().views(Subject.link(new Code("a")), by, from, null));
            assertSameViews("total_series", shortener.statistics().views(Subject.service(), by, from, null));
        }
    }

    @Test
    void restoredStoreHasTheSameDaysInItsSeries() {
        Shortener source = start(Adapter.JEDIS, OPTIONS.withTimeSeries(false).withNamespace("old"));
        LocalDate first = LocalDate.now(clock.withZone(ZONE));
        visitForMonths(
                source, source.links().create(LinkRequest.of(URL).withCode("a")).code());
        Shortener restored = start(Adapter.JEDIS, OPTIONS);

        Intake<BackupEntry> intake = restored.transfer().restore(false, ImportListener.NONE);
        source.transfer().backup().forEachRemaining(entry -> intake.add(1, entry));
        intake.finish();

        assertThat(server.call("KEYS", "old:*series*")).isEqualTo(List.of());
        Views days = source.statistics().views(Subject.service(), Interval.DAY, first, null);
        assertSameViews("url:series#a", days);
        assertSameViews("total_series", days);
    }

    @Test
    void labelsFindALinkAndTheServiceInEveryPartition() {
        Shortener shortener = start(Adapter.JEDIS, OPTIONS.withNamespace("shop").withPartitions(4));
        shortener.domains().add(Domain.of("https://go.example"));
        Intake<ImportRow> rows = shortener.transfer().importRows(false, ImportListener.NONE);
        rows.add(1, new ImportRow(new Code("a(1),b"), URL, LinkOptions.none(), null, 0));
        rows.finish();
        shortener.links().create(LinkRequest.of(URL).withCode("menu").onDomain("go.example"));

        shortener.visit(new Code("a(1),b"), Visitor.person().build());
        shortener.visit(new Code("menu").on("go.example"), Visitor.person().build());
        assertThat(shortener.statistics().summary().visitors()).isEqualTo(2);

        assertThat(sumOf("shortener=shop", "scope=link", "code=a%281%29%2Cb", "domain=default"))
                .isEqualTo(1);
        assertThat(sumOf("scope=link", "code=menu", "domain=go.example")).isEqualTo(1);
        assertThat(sumOf("shortener=shop", "scope=service")).isEqualTo(2);
    }

    @Test
    void seriesLivesAsLongAsItsLinkEvenWhereTheOptionIsOff() {
        Shortener shortener = start(Adapter.JEDIS, OPTIONS);
        Shortener without = start(Adapter.JEDIS, OPTIONS.withTimeSeries(false));
        LinkOptions hour = LinkOptions.none().expireAfter(Duration.ofHours(1));
        Code code = shortener
                .links()
                .create(LinkRequest.of(URL, hour).withCode("a"))
                .code();
        shortener.visit(code, Visitor.person().build());
        shortener.statistics().summary();
        assertThat((Long) server.call("TTL", "url:series#a")).isBetween(3300L, 3600L);

        without.links().edit(code, LinkOptions.none().expireAfter(Duration.ofHours(2)));
        assertThat((Long) server.call("TTL", "url:series#a")).isBetween(6900L, 7200L);

        without.links().delete(code);
        assertThat(server.call("KEYS", "*series*")).isEqualTo(List.of("total_series"));
    }

    @Test
    void visitIsCountedEvenIfTheModuleRefusesIt() {
        Shortener shortener = start(Adapter.JEDIS, OPTIONS);
        Code code = shortener.shorten(URL).code();
        server.call("SET", "url:series#" + code, "not a series");

        shortener.visit(code, Visitor.person().build());

        assertThat(shortener.links().get(code).visitors()).isEqualTo(1);
        assertThat(sumOf("scope=service")).isEqualTo(1);
    }

    private Shortener start(Adapter adapter, RedisOptions options) {
        Store store = adapter.connect(server.url(), options);
        opened.push(store);
        Shortener shortener = Shortener.builder()
                .baseUrl("https://sho.example")
                .store(store)
                .clock(clock)
                .timeZone(ZONE)
                .build();
        opened.push(shortener);
        return shortener;
    }

    private void visitForMonths(Shortener shortener, Code code) {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            clock.advance(Duration.ofMinutes(random.nextInt(4) == 0 ? 0 : random.nextInt(900)));
            shortener.visit(code, Visitor.person().build());
            shortener.visit(code, Visitor.bot());
        }
    }

    /** Has the module sum each of our points' stretch of time. */
    private static void assertSameViews(String key, Views views) {
        List<Views.Point> points = views.points();
        List<Long> summed = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            String from = Long.toString(points.get(i).start().toInstant().toEpochMilli());
            String to = i + 1 == points.size()
                    ? "+"
                    : Long.toString(points.get(i + 1).start().toInstant().toEpochMilli() - 1);
            summed.add(sum((List<?>) server.call("TS.RANGE", key, from, to, "AGGREGATION", "sum", "1000000000000000")));
        }
        assertThat(summed)
                .as("%s by %s", key, views.by())
                .isEqualTo(points.stream().map(Views.Point::count).toList())
                .anyMatch(count -> count > 1);
    }

    private static long sumOf(String... labels) {
        String[] arguments =
                Stream.concat(Stream.of("-", "+", "FILTER"), Stream.of(labels)).toArray(String[]::new);
        return ((List<?>) server.call("TS.MRANGE", arguments))
                .stream()
                        .mapToLong(series -> sum((List<?>) ((List<?>) series).get(2)))
                        .sum();
    }

    private static long sum(List<?> samples) {
        return samples.stream()
                .mapToLong(sample -> Long.parseLong(((List<?>) sample).get(1).toString()))
                .sum();
    }
}
