package dev.shortener.it.compare.workload;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.it.compare.load.Requests;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Plan;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Seeder;
import dev.shortener.it.compare.rig.Site;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What a visit to a link with ten rules costs, against one to a plain link of the same service. */
final class RuleCost implements Measurement {
    private static final String TITLE = "One hot link with ten rules";

    /** The worst case: every visit is tried against all ten, and is then counted under the last one's name. */
    private static final List<Map<String, Object>> CONDITIONS = List.of(
            Map.of("systems", List.of("HarmonyOS", "KaiOS")),
            Map.of("devices", List.of("TV", "Console")),
            Map.of("browsers", List.of("Instagram", "Facebook", "TikTok")),
            Map.of("countries", List.of("DE", "AT", "CH")),
            Map.of("languages", List.of("ja", "pt-BR")),
            Map.of("referrers", List.of("facebook.com", "t.co")),
            Map.of("query", Map.of("utm_source", "newsletter")),
            Map.of("before", "2020-01-01T00:00:00Z"),
            Map.of("systems", List.of("iOS", "Android"), "countries", List.of("FR")),
            Map.of("devices", List.of("Phone", "Desktop")));

    @Override
    public void measure(Rig rig, Results results) throws IOException {
        for (Site site : rig.sites()) {
            if (!site.isBaseline()) {
                rig.say(TITLE + ": " + site.name());
                measure(rig.plan(), site, results);
            }
        }
    }

    private static void measure(Plan plan, Site site, Results results) throws IOException {
        List<Map<String, Object>> rules = CONDITIONS.stream()
                .map(when -> Map.of("when", when, "url", Seeder.target(1)))
                .toList();
        String plain = Seeder.create(site.service(), 1, Map.of()).get(0);
        String ruled = Seeder.create(site.service(), 1, Map.of("rules", rules)).get(0);

        new Pair(visits(site, plain), visits(site, ruled)).run(plan, (without, with) -> {
            with.recordCosts(results, TITLE, site.name());
            with.recordAgainst(without, "a plain link's", Target.atMost(1.2), results, TITLE, site.name());
        });

        JsonNode stats = site.service().get("/api/v1/links/" + ruled + "/stats");
        if (!stats.path("variants").path("rule-10").equals(stats.get("visitors"))) {
            throw new CheckFailed(site.name() + " should have counted every visit under the last rule: " + stats);
        }
    }

    private static Trial visits(Site site, String code) {
        return new Trial(site, Operation.HOT, Requests.zipf("", List.of(code)));
    }
}
