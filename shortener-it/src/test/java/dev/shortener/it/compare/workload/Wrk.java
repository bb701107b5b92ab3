package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.load.FlatOut;
import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.rig.Nginx;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A second opinion on nginx, since a slow generator would flatter every ratio. wrk cannot load the stores: it
 * hangs up on its last requests, so nobody could say what the counts should be.
 */
final class Wrk {
    private static final Pattern RATE = Pattern.compile("Requests/sec:\\s*([\\d.]+)");

    private Wrk() {}

    static void measure(Rig rig, Results results, String section) throws IOException {
        Optional<Path> wrk = Programs.find("wrk");
        Optional<Nginx> nginx = rig.nginx();
        if (wrk.isEmpty() || nginx.isEmpty()) {
            results.note("The load generator was not checked against wrk, which takes both wrk and nginx.");
            return;
        }
        rig.say(section + ": nginx under wrk");
        String output = Programs.output(
                wrk.get().toString(),
                "--threads=" + FlatOut.THREADS,
                "--connections=" + Rounds.CONNECTIONS,
                "--duration=" + rig.plan().round().toSeconds(),
                "http://127.0.0.1:" + nginx.get().port() + "/");
        Matcher rate = RATE.matcher(output);
        if (!rate.find()) {
            throw new IOException("wrk gave no rate: " + output);
        }
        results.add(
                Metric.of(section, "requests a second under wrk", 0), Nginx.NAME, Double.parseDouble(rate.group(1)));
    }
}
