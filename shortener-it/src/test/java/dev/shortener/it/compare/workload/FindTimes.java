package dev.shortener.it.compare.workload;

import dev.shortener.code.Code;
import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Plan;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Seeder;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * How long finding links takes in a store with ten times the links. It calls the library, because the service's share of
 * a request is the same at any size and would flatter the ratios.
 */
final class FindTimes implements Measurement {
    private static final int FACTOR = 10;
    private static final int WARM_UP_PAGES = 300;
    private static final int PAGES_PER_ROUND = 101;

    /** The median times of one kind of page. */
    private record Millis(double small, double large) {}

    @Override
    public void measure(Rig parent, Results results) throws IOException {
        int links = parent.plan().links();
        String title = String.format(Locale.ROOT, "Finding among %,d links against %,d", FACTOR * links, links);
        try (Rig rig = parent.temporary()) {
            List<SearchedLinks> large = SearchedLinks.make(rig, FACTOR * links);
            List<SearchedLinks> small = SearchedLinks.make(rig, links);
            for (int i = 0; i < large.size(); i++) {
                rig.say(title + ": " + large.get(i).site().name());
                timePages(rig.plan(), small.get(i), large.get(i), title, results);
                timeText(rig.plan(), large.get(i), title, results);
                SearchCost.measure(rig.plan(), large.get(i).site(), results);
            }
        }
    }

    private static void timePages(Plan plan, SearchedLinks small, SearchedLinks large, String title, Results results) {
        Map<String, Consumer<SearchedLinks>> pages = new LinkedHashMap<>();
        SearchedLinks.rareQueries()
                .forEach((filter, query) -> pages.put("a page by " + filter, store -> readFullPage(store, query)));
        pages.put("an exact code", store -> readOldest(store, store.oldest().value()));
        pages.put("a short URL", store -> readOldest(store, Seeder.BASE_URL + "/" + store.oldest()));

        String column = large.site().name();
        pages.forEach((name, page) -> {
            inTurns(page, small, large, WARM_UP_PAGES);
            for (int round = 0; round < plan.rounds(); round++) {
                Millis millis = inTurns(page, small, large, PAGES_PER_ROUND);
                results.add(Metric.of(title, name + ", ms with more links", 2), column, millis.large());
                results.add(
                        Metric.of(title, name + ", times the cost", 2).withTarget(Target.atMost(1.3)),
                        column,
                        millis.large() / millis.small());
            }
        });
    }

    private static void timeText(Plan plan, SearchedLinks store, String title, Results results) {
        Metric time = store.site().store().usesRedis()
                ? Metric.of(title, "text finds the oldest on Redis, s", 2)
                : Metric.of(title, "text finds the oldest on SQL, s", 2).withTarget(Target.atMost(2));
        Metric rate = Metric.of(title, "links searched a second", 0)
                .withTarget(Target.atLeast(100_000))
                .withChart();
        searchToTheEnd(store);
        for (int round = 0; round < plan.rounds(); round++) {
            double seconds = millisOf(() -> searchToTheEnd(store)) / 1000;
            results.add(time, store.site().name(), seconds);
            results.add(rate, store.site().name(), FACTOR * plan.links() / seconds);
        }
    }

    /** The stores take turns, so that a machine that changes its speed favours neither. */
    private static Millis inTurns(Consumer<SearchedLinks> page, SearchedLinks small, SearchedLinks large, int times) {
        double[] ofSmall = new double[times];
        double[] ofLarge = new double[times];
        for (int i = 0; i < times; i++) {
            ofSmall[i] = millisOf(() -> page.accept(small));
            ofLarge[i] = millisOf(() -> page.accept(large));
        }
        Arrays.sort(ofSmall);
        Arrays.sort(ofLarge);
        return new Millis(ofSmall[times / 2], ofLarge[times / 2]);
    }

    private static double millisOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static void readFullPage(SearchedLinks store, LinkQuery query) {
        require(store.links().list(query).links().size() == query.limit(), store, "a full page for " + query);
    }

    private static void readOldest(SearchedLinks store, String text) {
        List<Link> found = store.links().list(LinkQuery.all().withText(text)).links();
        require(!found.isEmpty() && found.get(0).code().equals(store.oldest()), store, text);
    }

    private static void searchToTheEnd(SearchedLinks store) {
        List<Code> found = new ArrayList<>();
        String cursor = null;
        do {
            LinkPage page = store.links()
                    .list(LinkQuery.all().withText(SearchedLinks.RARE_WORD).withCursor(cursor));
            page.links().forEach(link -> found.add(link.code()));
            cursor = page.next();
        } while (cursor != null);
        require(found.equals(List.of(store.oldest())), store, "the oldest link alone");
    }

    private static void require(boolean found, SearchedLinks store, String what) {
        if (!found) {
            throw new CheckFailed(store.site().name() + " did not find " + what + ".");
        }
    }
}
