package dev.shortener.it.reports;

import dev.shortener.ShortenerBuilder;
import dev.shortener.domain.Domain;
import dev.shortener.it.backend.Backend;
import java.time.ZoneId;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Random visits, edits, deletes, steps of the clock and kills, with every report compared against a plain list of the
 * visits. Background folds fall where they will, so a seed repeats what is done but not every race.
 */
abstract class ModelContract extends ReportContract {
    private static final int REPORT_DAYS = 8;
    private static final List<String> ZONES = List.of("America/New_York", "Asia/Kathmandu", "Pacific/Kiritimati");

    /** Takes the steps, and then moves a backup through an empty store of each kind in turn. */
    final void run(int seed, int steps, List<Backend> restoredOn) {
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
        for (int step = 0; step < steps; step++) {
            scenario.step();
        }
        Node node = scenario.finish();
        new Comparison(model, dice, node).ofEverything();

        for (Backend kind : restoredOn) {
            Node restored = start(emptyStore(kind), settings);
            restored.restore(node.backup());
            new Comparison(model, dice, restored).ofEverything();
            node = restored;
        }
    }
}
