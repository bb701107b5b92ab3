package dev.shortener.it.compare.workload;

import static dev.shortener.it.compare.report.Target.NONE;
import static dev.shortener.it.compare.report.Target.atLeast;

import dev.shortener.it.compare.report.Target;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** What {@code --workload} picks from, in the order of a run: creates add links, so they follow the other loads. */
public enum Workload {
    FOOTPRINT,
    HOT,
    RULES,
    ZIPF,
    SUSTAINED,
    DASHBOARD,
    LATENCY,
    UNKNOWN,
    UNKNOWN_PATHS,
    INFO,
    CREATE,
    MEMORY,
    REPORTS,
    FIND,
    SCALE,
    SCALE_READS,
    OVERLOAD,
    CONTRACT;

    private static final Target ZIPF_ON_REDIS = atLeast(0.35);
    private static final Target ZIPF_EMBEDDED = atLeast(0.2);

    /** Whether it takes minutes, and so runs only when it is asked for. */
    public boolean isLong() {
        return EnumSet.of(SUSTAINED, DASHBOARD, REPORTS, FIND, SCALE, SCALE_READS, OVERLOAD)
                .contains(this);
    }

    public Measurement measurement() {
        return switch (this) {
            case FOOTPRINT -> new Footprint();
            case HOT -> new Throughput("One hot link", Operation.HOT, atLeast(0.55), NONE);
            case RULES -> new RuleCost();
            case ZIPF -> new Throughput("Zipf traffic", Operation.REDIRECT, ZIPF_ON_REDIS, ZIPF_EMBEDDED);
            case SUSTAINED -> new Sustained(ZIPF_ON_REDIS, ZIPF_EMBEDDED);
            case DASHBOARD -> new DashboardCost();
            case REPORTS -> new ReportTimes();
            case LATENCY -> new Latency();
            case UNKNOWN -> new Throughput("Unknown codes", Operation.UNKNOWN, atLeast(0.35), NONE);
            case UNKNOWN_PATHS ->
                new Throughput("Unknown paths of five segments", Operation.UNKNOWN_PATH, atLeast(0.35), NONE);
            case INFO -> new Throughput("Info reads", Operation.INFO, NONE, NONE);
            case CREATE -> new Throughput("Creates", Operation.CREATE, atLeast(0.15), NONE);
            case MEMORY -> new LinkBytes();
            case FIND -> new FindTimes();
            case SCALE -> new Scale(List.of(Operation.REDIRECT));
            case SCALE_READS -> new Scale(List.of(Operation.INFO, Operation.SUMMARY, Operation.TOP, Operation.LIST));
            case OVERLOAD -> new Overload();
            case CONTRACT -> new Contract();
        };
    }

    /** Whether it starts a Redis of its own even when the user names theirs. */
    public boolean needsOwnRedis() {
        return this == OVERLOAD || this == CONTRACT;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
