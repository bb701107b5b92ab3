package dev.shortener.internal.moderation;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.event.EventType;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Text;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.event.EventDraft;
import dev.shortener.internal.event.Events;
import dev.shortener.internal.record.RecordFields;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.RecordWatch;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.moderation.BlockedHost;
import dev.shortener.store.StoredRecord;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The hosts that admins have blocked. Each instance keeps a copy in its {@link TargetPolicy}. */
public final class BlockedHosts {
    /** The most that can be blocked, besides those in the settings. */
    public static final int MAX_HOSTS = 10_000;

    private static final int MAX_HOST_LENGTH = 253;
    /** Longer text is refused as too long without being parsed. */
    private static final int MAX_SPELLING = 1000;

    private static final String SINCE = "since";
    private static final String BY = "by";

    private final Records records;
    private final TargetPolicy targets;
    private final Events events;
    private final Clock clock;
    private final RecordWatch watch;

    /**
     * Reads nothing until the first {@link #refresh}.
     *
     * @param onMoreBlocked drops whatever was judged by the earlier hosts
     */
    public BlockedHosts(Records records, Events events, CoreSettings settings, Runnable onMoreBlocked) {
        this.records = records;
        this.targets = settings.targets();
        this.events = events;
        this.clock = settings.clock();
        this.watch = new RecordWatch(records, RecordKind.BLOCKED_HOST, all -> {
            if (targets.alsoBlock(all.stream().map(StoredRecord::name).collect(Collectors.toSet()))) {
                onMoreBlocked.run();
            }
        });
    }

    /** Fails on a damaged record. */
    public static BlockedHost read(StoredRecord record) {
        RecordFields fields = RecordFields.of(record);
        return new BlockedHost(TargetPolicy.host(record.name()), fields.time(SINCE), fields.text(BY));
    }

    public void refresh() {
        watch.refresh();
    }

    /** By name. One that the settings name too is listed as theirs. */
    public List<BlockedHost> list() {
        Map<String, BlockedHost> hosts = new TreeMap<>();
        records.all(RecordKind.BLOCKED_HOST).forEach(record -> hosts.put(record.name(), read(record)));
        targets.configuredBlocks().forEach(host -> hosts.put(host, new BlockedHost(host, null, null)));
        return List.copyOf(hosts.values());
    }

    public BlockedHost block(String spelling, Rights rights) {
        records.require("blocked hosts");
        String host = parse(spelling);
        if (targets.alsoBlocked().size() >= MAX_HOSTS && !targets.alsoBlocked().contains(host)) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "10,000 hosts are blocked already, which is the most.");
        }
        RecordFields fields = RecordFields.NONE
                .with(SINCE, clock.instant().truncatedTo(ChronoUnit.MILLIS))
                .with(BY, rights.name());
        StoredRecord record = RecordKind.BLOCKED_HOST.record(host, fields.attributes(), null);
        StoredRecord stored = watch.change(() -> records.insertEvenIfFull(record));
        if (stored.version().equals(record.version())) {
            events.tell(EventDraft.of(EventType.HOST_BLOCKED, rights.caller()).with("host", host));
        }
        return read(stored);
    }

    public void unblock(String spelling, Rights rights) {
        String host = parse(spelling);
        if (targets.configuredBlocks().contains(host)) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, host + " is blocked by the settings. Change it there.");
        }
        if (watch.change(() -> records.remove(RecordKind.BLOCKED_HOST, host)).isEmpty()) {
            throw new ShortenerException(Problem.NOT_FOUND, host + " is not among the blocked hosts.");
        }
        events.tell(EventDraft.of(EventType.HOST_UNBLOCKED, rights.caller()).with("host", host));
    }

    private static String parse(String spelling) {
        try {
            String host = Text.length(spelling) > MAX_SPELLING ? spelling : TargetPolicy.host(spelling);
            if (host.length() > MAX_HOST_LENGTH) {
                throw new IllegalArgumentException("A host has at most 253 characters.");
            }
            return host;
        } catch (IllegalArgumentException e) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "host: " + e.getMessage());
        }
    }
}
