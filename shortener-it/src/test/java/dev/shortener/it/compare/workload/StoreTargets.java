package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Contender;

/** The target of one figure on each kind of store. MariaDB is measured, and has none. */
record StoreTargets(Target redis, Target embedded, Target postgres) {
    static StoreTargets onRedis(Target target) {
        return new StoreTargets(target, Target.NONE, Target.NONE);
    }

    Metric of(Metric metric) {
        return metric.withTarget(redis)
                .withException(Contender.EMBEDDED.toString(), embedded)
                .withException(Contender.POSTGRES.toString(), postgres)
                .withException(Contender.MARIADB.toString(), Target.NONE);
    }
}
