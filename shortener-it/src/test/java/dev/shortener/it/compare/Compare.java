package dev.shortener.it.compare;

import dev.shortener.it.compare.report.HtmlPage;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.TextTable;
import dev.shortener.it.compare.rig.Contender;
import dev.shortener.it.compare.rig.Nginx;
import dev.shortener.it.compare.rig.Plan;
import dev.shortener.it.compare.rig.Progress;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.workload.Workload;
import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the workloads, prints their table and writes the report. A failed check gives status 1; a missed target, 0. */
@Command(
        name = "bin/compare",
        description = "Measures the stores side by side, and against nginx where that is installed.",
        sortOptions = false,
        abbreviateSynopsis = true)
public final class Compare implements Callable<Integer> {
    private static final String REDIS_SERVER = System.getProperty("shortener.redis.server", "redis-server");

    @Mixin
    Options options = new Options();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Compare())
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    System.err.println("bin/compare: " + failure.getMessage());
                    return failure instanceof IllegalArgumentException ? 2 : 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, RunnerException {
        Plan plan =
                options.plan(Path.of(System.getProperty("shortener.root", "")).toAbsolutePath());
        boolean hasRedis =
                plan.redisStores().isEmpty() || Programs.find(REDIS_SERVER).isPresent();
        if (!hasRedis && (plan.redisUrl() == null || options.library)) {
            throw new IllegalArgumentException(
                    "redis-server is not installed. Install it, name a server with --redis-url, or pick --store embedded.");
        }
        if (options.library) {
            LibraryBenchmark.run(plan);
            return 0;
        }

        Path page = Files.createDirectories(options.report).resolve("index.html");
        Stream<String> stores = plan.stores().stream()
                .map(String::valueOf)
                .flatMap(name -> Stream.of(name, Results.baselineColumn(name)));
        Results results =
                new Results(Stream.concat(stores, Stream.of(Nginx.NAME)).toList());
        Rig rig = new Rig(plan, new Progress());
        Runtime.getRuntime().addShutdownHook(new Thread(rig::close));
        try {
            describe(rig, results);
            for (Workload workload : options.workloads()) {
                if (workload.needsOwnRedis() && !hasRedis) {
                    results.note(
                            "The workload '" + workload + "' was left out: it needs redis-server on this machine.");
                } else {
                    workload.measurement().measure(rig, results);
                }
            }
            return 0;
        } catch (IOException | RuntimeException e) {
            results.note("THE RUN DID NOT FINISH. " + (rig.isClosed() ? "It was interrupted." : e.getMessage()));
            if (rig.isClosed()) {
                return 1;
            }
            throw e;
        } finally {
            if (!results.isEmpty()) {
                Files.writeString(page, HtmlPage.of(results));
                System.out.println(TextTable.of(results));
                System.out.println("Charts: " + page.toAbsolutePath());
            }
            rig.close();
        }
    }

    private static void describe(Rig parent, Results results) throws IOException {
        Plan plan = parent.plan();
        results.note(String.format(
                Locale.ROOT,
                "%d cores, %s, Java %s. %,d links; up to %d s of warm-up, then %d rounds of %d s; counts checked after each.",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("java.version"),
                plan.links(),
                plan.warmUp().toSeconds(),
                plan.rounds(),
                plan.round().toSeconds()));
        if (!plan.redisStores().isEmpty()) {
            try (Rig rig = parent.temporary()) {
                results.note(rig.newRedis().info().describe()
                        + (plan.redisUrl() == null ? "." : ". Its CPU, commands and memory include its other work."));
            }
        }
        if (plan.stores().stream().anyMatch(Contender::usesSqlServer)) {
            results.note("The SQL servers have their default durability. Their drivers are not among the jars.");
        }
        if (Programs.find(Nginx.NAME).isEmpty()) {
            results.note("nginx is not installed, so the ratios to it are left out.");
        }
    }
}
