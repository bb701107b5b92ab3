package dev.shortener.it.compare.workload;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.compare.load.Audience;
import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Contender;
import dev.shortener.it.compare.rig.RedisStorage;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Seeder;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** How much Redis's memory grows for each link, indexes included. The adapters write the same bytes, so one does it. */
final class LinkBytes implements Measurement {
    private static final String TITLE = "Redis memory per link with a 100-byte URL";
    private static final int LINKS = 20_000;

    /** Enough for the service's own statistics, some 100 KB, to add little to each link. */
    private static final int VISITED_LINKS = 6000;

    private static final int DELETED_LINKS = 5000;
    private static final int VISITS = 100;
    private static final Duration PERIOD = Duration.ofDays(30);
    private static final List<String> REFERRERS =
            List.of("", "", "", "www.google.com", "t.co", "www.linkedin.com", "news.example.org", "mail.example.com");
    private static final List<String> COUNTRIES = List.of("US", "US", "US", "GB", "DE", "IN", "FR", "BR", "CA", "JP");

    /** Fills a store, and gives the number of links. */
    private interface Filler {
        int fill(Shortener shortener, TestClock clock);
    }

    @Override
    public void measure(Rig rig, Results results) throws IOException {
        if (rig.plan().redisStores().isEmpty()) {
            results.note("Memory per link is measured on the Redis stores only.");
            return;
        }
        LinkOptions week = LinkOptions.none().expireAfter(Duration.ofDays(7));
        measure(
                rig,
                results,
                "with no creator or tag",
                Target.atMost(1024),
                (shortener, clock) -> create(shortener.links(Caller.NOBODY), LinkOptions.none()));
        measure(
                rig,
                results,
                "with a creator and a tag",
                Target.atMost(1331),
                (shortener, clock) -> createTagged(shortener));
        measure(
                rig,
                results,
                "with an expiry",
                Target.atMost(1433),
                (shortener, clock) -> Seeder.create(shortener, LINKS, week).size());
        measure(rig, results, "after 100 visits in 30 days", Target.atMost(4096), LinkBytes::createAndVisit);
        measure(rig, results, "tombstone alone", Target.NONE, (shortener, clock) -> createAndDelete(shortener));
    }

    private static void measure(Rig parent, Results results, String name, Target target, Filler filler)
            throws IOException {
        parent.say(TITLE + ": " + name);
        List<Contender> stores = parent.plan().redisStores();
        try (Rig rig = parent.temporary()) {
            RedisStorage redis = rig.newRedis();
            TestClock clock = new TestClock(Instant.now());
            Shortener shortener = rig.library(redis, stores.get(0), clock);
            // What Redis allocates once, for scripts and for each command's statistics, is no link's.
            visit(shortener, Seeder.create(shortener, 1, LinkOptions.none()), new Random(1));
            shortener.statistics().summary();
            double before = redis.info().dataBytes();
            int links = filler.fill(shortener, clock);
            // Reading empties the journal.
            shortener.statistics().summary();
            double bytes = (redis.info().dataBytes() - before) / links;
            Metric metric = Metric.of(TITLE, name + ", bytes", 0).withTarget(target);
            stores.forEach(store -> results.add(metric, store.toString(), bytes));
        }
    }

    private static int createTagged(Shortener shortener) {
        Caller key = shortener
                .credentials()
                .authenticate(shortener.keys().create("Newsletter", Role.CREATE).secret());
        return create(shortener.links(key), LinkOptions.none().tags(List.of("spring-sale")));
    }

    private static int create(Links links, LinkOptions options) {
        return Seeder.create(LINKS, number -> links.createAsync(LinkRequest.of(Seeder.target(number), options)))
                .size();
    }

    private static int createAndVisit(Shortener shortener, TestClock clock) {
        List<String> codes = Seeder.create(shortener, VISITED_LINKS, LinkOptions.none());
        Random random = new Random(1);
        for (int i = 0; i < VISITS; i++) {
            clock.advance(PERIOD.dividedBy(VISITS));
            visit(shortener, codes, random);
        }
        return codes.size();
    }

    private static int createAndDelete(Shortener shortener) {
        List<String> codes = Seeder.create(shortener, DELETED_LINKS, LinkOptions.none());
        codes.forEach(code -> shortener.links().delete(new Code(code)));
        return codes.size();
    }

    private static void visit(Shortener shortener, List<String> codes, Random random) {
        codes.stream()
                .map(code -> shortener.visitAsync(Visit.of(code, anyone(random))))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private static Visitor anyone(Random random) {
        return Audience.person(random.nextInt(Audience.SIZE))
                .referrer(REFERRERS.get(random.nextInt(REFERRERS.size())))
                .country(COUNTRIES.get(random.nextInt(COUNTRIES.size())))
                .build();
    }
}
