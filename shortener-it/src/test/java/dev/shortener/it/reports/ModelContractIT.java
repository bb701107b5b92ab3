package dev.shortener.it.reports;

import dev.shortener.ShortenerBuilder;
import dev.shortener.domain.Domain;
import dev.shortener.it.backend.Backend;
import dev.shortener.it.backend.LocalBackend;
import java.time.ZoneId;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Random visits, edits, deletes, steps of the clock and kills, with every report compared against a plain list of the
 * visits. Background folds fall where they will, so a seed repeats what is done but not every race.
 */
class ModelContractIT extends ReportContract {
    private static final int REPORT_DAYS = 8;
    private static final int STEPS = 250;
    private static final List<String> ZONES = List.of("America/New_York", "Asia/Kathmandu", "Pacific/Kiritimati");

    /** Each backend has a seed of its own, so that a usual run tries five. */
    @Test
    void everyReportAgreesWithAListOfTheVisitsAlsoAfterARestore() {
        run(backend.toString().hashCode());
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void everyReportAgreesWithMoreSeeds(int seed) {
        run(seed);
    }

    private void run(int seed) {
        Dice dice = new Dice(seed);
        ZoneId zone = ZoneId.of(ZONES.get(Math.floorMod(seed, ZONES.size())));
        UnaryOperator<ShortenerBuilder> settings =
                builder -> builder.timeZone(zone).reportDays(REPORT_DAYS);
        Node first = start(store, settings);
        Dice.DOMAINS.stream()
                .skip(1)
                .forEach(name -> first.shortener().domains().add(Domain.of("https://" + name)));
        first.shortener().close();
        Model model = new Model(clock.withZone(zone), REPORT_DAYS);

        Scenario scenario = new Scenario(model, dice, clock, () -> start(store, settings));
        for (int step = 0; step < STEPS; step++) {
            scenario.step();
        }
        Node node = scenario.finish();
        new Comparison(model, dice, node).ofEverything();

        Backend otherKind = backend == LocalBackend.MEMORY ? LocalBackend.EMBEDDED : LocalBackend.MEMORY;
        for (Backend kind : List.of(otherKind, backend)) {
            Node restored = start(emptyStore(kind), settings);
            restored.restore(node.backup());
            new Comparison(model, dice, restored).ofEverything();
            node = restored;
        }
    }
}
