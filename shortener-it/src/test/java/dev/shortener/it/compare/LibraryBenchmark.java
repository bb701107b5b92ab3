package dev.shortener.it.compare;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.it.compare.load.Audience;
import dev.shortener.it.compare.rig.Cleanup;
import dev.shortener.it.compare.rig.Contender;
import dev.shortener.it.compare.rig.Plan;
import dev.shortener.it.compare.rig.Seeder;
import dev.shortener.it.compare.rig.Storage;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkInfo;
import dev.shortener.link.LinkOptions;
import dev.shortener.store.Store;
import dev.shortener.store.memory.MemoryStore;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** The library's calls from one thread, with no HTTP. On the memory store that is the cost of the core alone. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class LibraryBenchmark {
    private static final String MEMORY = "memory";
    private static final int LINKS = 1000;
    private static final int AT_ONCE = 64;
    private static final int WARM_UP_SECONDS = 5;

    @Param(MEMORY)
    public String store;

    private final Cleanup cleanup = new Cleanup();
    private final List<Visitor> visitors = IntStream.range(0, Audience.SIZE)
            .mapToObj(member -> Audience.person(member).build())
            .toList();
    private Shortener shortener;
    private List<Code> codes;

    static void run(Plan plan) throws RunnerException {
        if (plan.redisUrl() != null) {
            throw new IllegalArgumentException("--library starts a Redis of its own, and takes no --redis-url.");
        }
        new Runner(new OptionsBuilder()
                        .include(LibraryBenchmark.class.getName())
                        .param(
                                "store",
                                Stream.concat(
                                                Stream.of(MEMORY),
                                                plan.stores().stream().map(String::valueOf))
                                        .toArray(String[]::new))
                        .forks(1)
                        .warmupIterations(1)
                        .warmupTime(TimeValue.seconds(
                                Math.min(WARM_UP_SECONDS, plan.warmUp().toSeconds())))
                        .measurementIterations(plan.rounds())
                        .measurementTime(TimeValue.seconds(plan.round().toSeconds()))
                        .shouldFailOnError(true)
                        .build())
                .run();
    }

    @Setup
    public void open() throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(cleanup::close));
        Store opened = openStore();
        shortener = cleanup.open(
                () -> Shortener.builder().baseUrl(Seeder.BASE_URL).store(opened).build());
        codes = Seeder.create(shortener, LINKS, LinkOptions.none()).stream()
                .map(Code::new)
                .toList();
    }

    @TearDown
    public void close() {
        cleanup.close();
    }

    @Benchmark
    public Resolution visit() {
        return shortener.visit(any(codes), any(visitors));
    }

    /** Visits to one link that share their calls to the store, as concurrent requests do. */
    @Benchmark
    @OperationsPerInvocation(AT_ONCE)
    public Void visitAsync() {
        Code code = any(codes);
        return CompletableFuture.allOf(Stream.generate(() -> shortener.visitAsync(code, any(visitors)))
                        .limit(AT_ONCE)
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    @Benchmark
    public CreatedLink shorten() {
        return shortener.shorten(Seeder.target(ThreadLocalRandom.current().nextInt()));
    }

    @Benchmark
    public Optional<LinkInfo> info() {
        return shortener.info(any(codes));
    }

    private Store openStore() throws IOException {
        if (store.equals(MEMORY)) {
            return MemoryStore.create();
        }
        Contender contender = Contender.valueOf(store.toUpperCase(Locale.ROOT));
        Storage storage = Storage.start(contender, cleanup);
        return cleanup.open(() -> storage.open(contender));
    }

    private static <T> T any(List<T> all) {
        return all.get(ThreadLocalRandom.current().nextInt(all.size()));
    }
}
