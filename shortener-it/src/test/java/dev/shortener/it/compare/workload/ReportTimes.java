package dev.shortener.it.compare.workload;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.Shortener;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.compare.load.Audience;
import dev.shortener.it.compare.load.Zipf;
import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Site;
import dev.shortener.it.compare.rig.Storage;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** How long reports take in a store with ten times the links, and as many visits over 90 days. */
final class ReportTimes implements Measurement {

    private static final int FACTOR = 10;
    private static final int DAYS = 90;
    private static final int AT_ONCE = 2000;
    private static final int TIMES = 5;
    private static final Zipf REFERRERS = new Zipf(500);
    private static final List<String> COUNTRIES = List.of(Locale.getISOCountries());
    private static final Zipf COUNTRY_RANKS = new Zipf(COUNTRIES.size());

    @Override
    public void measure(Rig parent, Results results) throws IOException {
        int links = FACTOR * parent.plan().links();
        String title = String.format(Locale.ROOT, "Reports on %,d links and as many visits", links);
        try (Rig rig = parent.temporary()) {
            Map<Storage, Integer> visits = new HashMap<>();
            for (Site site : rig.newSites(links)) {
                rig.say(title + ": " + site.name());
                if (!visits.containsKey(site.storage())) {
                    visits.put(site.storage(), visit(rig, site, links / DAYS));
                }
                time(site, visits.get(site.storage()), title, results);
            }
        }
    }

    private static void time(Site site, int visits, String title, Results results) throws IOException {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        String all = "?from=" + today.minusDays(DAYS);
        long reported =
                site.service().get("/api/v1/stats" + all).required("visitors").asLong();
        if (reported != visits) {
            throw new CheckFailed("%s reports %d of %d visits.".formatted(site.name(), reported, visits));
        }
        Map<String, String> reports = new LinkedHashMap<>();
        reports.put("90 days' breakdowns", "/api/v1/stats" + all);
        reports.put("90 days' views from one country", "/api/v1/views" + all + "&country=" + COUNTRIES.get(0));
        reports.put("90 days of the top link", "/api/v1/links/" + site.codes().get(0) + "/stats" + all);
        reports.put("a month's top 10", "/api/v1/top?from=" + today.minusDays(60) + "&to=" + today.minusDays(31));
        reports.put("a month's top 1,000", reports.get("a month's top 10") + "&limit=1000");
        reports.put("top 10 of a month with no visits", "/api/v1/top?to=" + today.minusDays(DAYS + 1L));
        for (Map.Entry<String, String> report : reports.entrySet()) {
            Metric metric = Metric.of(title, report.getKey() + ", ms", 0).withTarget(Target.atMost(1000));
            for (int i = 0; i < TIMES; i++) {
                long start = System.nanoTime();
                JsonNode reply = site.service().get(report.getValue());
                results.add(metric, site.name(), (System.nanoTime() - start) / 1e6);
                if (i == 0 && !reply.path("complete").asBoolean(true)) {
                    results.note("On " + site.name() + ", the search for " + report.getKey() + " was cut short.");
                }
            }
        }
    }

    /** Zipf traffic from 500 referrers and every country, which are Zipf too. Returns how many visits it made. */
    private static int visit(Rig parent, Site site, int perDay) throws IOException {
        TestClock clock = new TestClock(Instant.now().minus(Duration.ofDays(DAYS)));
        Zipf links = new Zipf(site.codes().size());
        SplittableRandom random = new SplittableRandom(1);
        try (Rig rig = parent.temporary()) {
            Shortener shortener = rig.library(site.storage(), site.store(), clock);
            for (int day = 0; day < DAYS; day++) {
                clock.advance(Duration.ofDays(1));
                for (int left = perDay; left > 0; left -= AT_ONCE) {
                    Stream.generate(() -> Visit.of(site.codes().get(links.next(random)), anyone(random)))
                            .limit(Math.min(left, AT_ONCE))
                            .map(shortener::visitAsync)
                            .toList()
                            .forEach(CompletableFuture::join);
                }
            }
        }
        return DAYS * perDay;
    }

    private static Visitor anyone(SplittableRandom random) {
        return Audience.person(random.nextInt(Audience.SIZE))
                .referrer(random.nextBoolean() ? null : "www.site-" + REFERRERS.next(random) + ".example")
                .country(COUNTRIES.get(COUNTRY_RANKS.next(random)))
                .build();
    }
}
