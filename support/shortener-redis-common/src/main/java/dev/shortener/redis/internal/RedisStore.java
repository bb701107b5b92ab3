package dev.shortener.redis.internal;

import dev.shortener.code.Code;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.IdGenerator;
import dev.shortener.store.KeyRepository;
import dev.shortener.store.LogRepository;
import dev.shortener.store.MetaRepository;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.ReportStore;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.Store;
import dev.shortener.store.StoreFormat;
import dev.shortener.store.UrlRepository;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.stream.Stream;

/** The ports on Redis, through any client. All state is in Redis, so any number of these can share it. */
public final class RedisStore implements Store {
    private static final System.Logger LOG = System.getLogger(RedisStore.class.getName());

    private final FormatGuard guard;
    private final Partitions partitions;
    private final UrlRepository urls;
    private final StatsRepository stats;
    private final IdGenerator ids;
    private final KeyRepository keys;
    private final MetaRepository meta;
    private final RecordRepository records;
    private final ReportStore reports;
    private final SearchRepository search;
    private final RedisMigrations migrations;

    private RedisStore(FormatGuard guard, String prefix, Partitions partitions, MetaHash hash, RedisOptions options) {
        this.meta = new RedisMeta(hash, guard);
        LinkFinder finder = new LinkFinder(partitions);
        TimeSeries series = new TimeSeries(options, meta);
        series.requireModule(partitions);
        this.guard = guard;
        this.partitions = partitions;
        this.urls = new RedisUrls(partitions, finder, series, guard);
        this.search = new RedisSearch(partitions, finder, guard);
        this.stats = new RedisStats(partitions, finder, series);
        this.reports = new ReportStore(new RedisJournal(partitions, series), new RedisDetails(partitions));
        this.ids = new RedisIds(guard, KeyName.NEXT_ID.after(prefix));
        this.keys = new RedisApiKeys(guard, KeyName.API_KEYS.after(prefix));
        this.records = new RedisRecords(partitions, guard);
        this.migrations = new RedisMigrations(hash, guard, partitions);
    }

    /**
     * Opens the store in the options' namespace, making it if it is new, and logs a warning for each setting of Redis
     * that can lose data. Closing the store closes the runner.
     *
     * @throws dev.shortener.StoreUnavailableException if Redis is out of reach or too old, or its data has a newer
     *     format or another partition count than the options set
     */
    public static Store open(ScriptRunner runner, RedisOptions options) {
        String prefix = KeyName.prefixOf(options.namespace());
        byte[] metaKey = KeyName.META.after(prefix);
        // A Redis before 7.0 answers every other script with a syntax error, so its version is checked first.
        ServerInfo.holding(runner, metaKey);

        MetaHash hash = new MetaHash(runner, metaKey);
        RedisFormat format =
                RedisFormat.readOrCreate(hash, options, runner.isCluster(), () -> hadUntaggedLinks(runner, prefix));
        FormatGuard guard = new FormatGuard(runner, hash, format);
        Partitions partitions = new Partitions(guard, prefix, format.layout());
        partitions.all().stream()
                .flatMap(partition -> ServerInfo.holding(runner, partition.key(KeyName.HEALTH)).warnings().stream())
                .distinct()
                .forEach(warning -> LOG.log(Level.WARNING, warning));
        if (options.hasTimeSeries() && !guard.hasFormat2()) {
            LOG.log(Level.WARNING, "Visits reach RedisTimeSeries only in format 2. Run the upgrade command.");
        }
        return new RedisStore(guard, prefix, partitions, hash, options);
    }

    private static boolean hadUntaggedLinks(ScriptRunner runner, String prefix) {
        return Stream.of(KeyName.TOTAL_URLS, KeyName.BY_CREATION)
                .anyMatch(name -> new ScriptCall(runner, Lua.EXISTS)
                                .key(name.after(prefix))
                                .run()
                                .number()
                        == 1);
    }

    @Override
    public UrlRepository urls() {
        return urls;
    }

    @Override
    public StatsRepository stats() {
        return stats;
    }

    @Override
    public IdGenerator ids() {
        return ids;
    }

    @Override
    public KeyRepository keys() {
        return keys;
    }

    @Override
    public MetaRepository meta() {
        return meta;
    }

    @Override
    public Optional<RecordRepository> records() {
        return guard.hasFormat2() ? Optional.of(records) : Optional.empty();
    }

    @Override
    public Optional<ReportStore> reports() {
        return guard.hasFormat2() ? Optional.of(reports) : Optional.empty();
    }

    @Override
    public Optional<SearchRepository> search() {
        return Optional.of(search);
    }

    @Override
    public Optional<LogRepository> logs() {
        return guard.hasFormat2() ? Optional.of(new RedisLogs(partitions)) : Optional.empty();
    }

    @Override
    public StoreFormat checkFormat() {
        guard.check();
        return new StoreFormat(guard.version(), RedisMigrations.NEWEST);
    }

    @Override
    public void upgrade() {
        migrations.upgrade();
    }

    @Override
    public int partitions() {
        return partitions.all().size();
    }

    @Override
    public int partitionOf(Code code) {
        return partitions.indexOf(code);
    }

    @Override
    public void checkHealth() {
        guard.check();
        for (Partition partition : partitions.all()) {
            partition
                    .callWithIndexes(Lua.HEALTH)
                    .key(partition.key(KeyName.HEALTH))
                    .run();
        }
    }

    @Override
    public void close() {
        guard.close();
    }
}
