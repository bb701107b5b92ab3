package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.load.FlatOut;
import dev.shortener.it.compare.load.Load;
import dev.shortener.it.compare.load.Replies;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Nginx;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Site;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Warms every store up, then gives nginx and each store a turn in every round. The order rotates, so that a machine
 * that speeds up or slows down favours none.
 */
final class Rounds {
    static final int CONNECTIONS = 64;
    static final Load FLAT_OUT = new FlatOut(CONNECTIONS);

    private static final Duration NGINX_WARM_UP = Duration.ofSeconds(1);

    /** Its figures are steady by then, however long the stores' turns are. */
    static final Duration NGINX_TURN = Duration.ofSeconds(3);

    /** Takes down a round. */
    interface Recorder {
        void nginx(Replies replies);

        void store(Site site, Trial.Outcome outcome, Optional<Replies> nginx);

        /** What more there is to say of a store against its baseline in the same round. */
        default void againstBaseline(String store, Replies today, Replies old) {}
    }

    private Rounds() {}

    static void run(Rig rig, String title, Operation operation, Load load, Results results, Recorder recorder)
            throws IOException {
        List<Trial> trials = new ArrayList<>(
                rig.sites().stream().map(site -> new Trial(site, operation)).toList());
        for (Trial trial : trials) {
            rig.say(title + ": warming up " + trial.site().name());
            trial.warmUp(rig.plan().warmUp());
        }
        Optional<Nginx> nginx = rig.nginx();
        if (nginx.isPresent()) {
            load.run(nginx.get().port(), trials.get(0).traffic(), NGINX_WARM_UP);
        }

        for (int round = 1; round <= rig.plan().rounds(); round++) {
            String step =
                    "%s: round %d of %d, ".formatted(title, round, rig.plan().rounds());
            Optional<Replies> ofNginx = Optional.empty();
            if (nginx.isPresent()) {
                Replies replies = load.run(
                        nginx.get().port(),
                        trials.get(0).traffic(),
                        Collections.min(List.of(rig.plan().round(), NGINX_TURN)));
                rig.say(step + describe(Nginx.NAME, replies, 302));
                recorder.nginx(replies);
                ofNginx = Optional.of(replies);
            }
            Map<String, Trial.Outcome> outcomes = new HashMap<>();
            for (Trial trial : trials) {
                Trial.Outcome outcome = trial.run(load, rig.plan().round());
                rig.say(step + describe(trial.site().name(), outcome.replies(), operation.status) + ", counts exact");
                recorder.store(trial.site(), outcome, ofNginx);
                outcomes.put(trial.site().name(), outcome);
            }
            outcomes.forEach((store, outcome) -> Optional.ofNullable(outcomes.get(Results.baselineColumn(store)))
                    .ifPresent(old -> {
                        outcome.recordAgainst(old, "the old", Target.NONE, results, title, store);
                        recorder.againstBaseline(store, outcome.replies(), old.replies());
                    }));
            Collections.rotate(trials, 1);
        }
    }

    private static String describe(String server, Replies replies, int status) {
        return String.format(
                Locale.ROOT, "%s %,.0f a second, p99 %.2f ms", server, replies.perSecond(), replies.millis(status, 99));
    }
}
