package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.rig.Plan;
import java.io.IOException;
import java.util.function.BiConsumer;

/** Two trials to compare. They take turns at going first, so that a machine that changes its speed favours neither. */
record Pair(Trial usual, Trial other) {
    /** Warms both up, and then hands over each round's outcomes, the usual one first. */
    void run(Plan plan, BiConsumer<Trial.Outcome, Trial.Outcome> recorder) throws IOException {
        usual.warmUp(plan.warmUp());
        other.warmUp(plan.warmUp());
        for (int round = 0; round < plan.rounds(); round++) {
            boolean usualFirst = round % 2 == 0;
            Trial.Outcome first = (usualFirst ? usual : other).run(Rounds.FLAT_OUT, plan.round());
            Trial.Outcome second = (usualFirst ? other : usual).run(Rounds.FLAT_OUT, plan.round());
            recorder.accept(usualFirst ? first : second, usualFirst ? second : first);
        }
    }
}
