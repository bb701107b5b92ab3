package dev.shortener.redis.internal;

import dev.shortener.StoreUnavailableException;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import java.lang.System.Logger.Level;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Files the links that were stored without an index, newest first. Its mark is in Redis, so it outlives any instance. */
final class IndexBuild {

    private static final System.Logger LOG = System.getLogger(IndexBuild.class.getName());

    private static final int LINKS_PER_SCRIPT = 200;

    /** The mark once writers keep the index, and before any older link is in it. */
    private static final String BEGUN = "+";

    private final Partitions partitions;
    private final LinkFinder finder;
    private volatile boolean refused;

    IndexBuild(Partitions partitions, LinkFinder finder) {
        this.partitions = partitions;
        this.finder = finder;
    }

    /** A store that has been in format 2 before may have an index, which release 1.0.0 has not kept up to date. */
    static void reset(Partitions partitions) {
        partitions
                .all()
                .forEach(partition -> partition
                        .call(Lua.INDEX_RESET)
                        .keys(partition.indexKeys())
                        .run());
    }

    /** Files about this many links in each partition, and tells whether more may be waiting. */
    boolean run(int limit, Instant now) {
        boolean more = false;
        for (Partition partition : partitions.all()) {
            boolean goesOn = true;
            for (int left = limit; left > 0 && goesOn; left -= LINKS_PER_SCRIPT) {
                goesOn = step(partition, Math.min(left, LINKS_PER_SCRIPT), now);
            }
            more |= goesOn;
        }
        return more;
    }

    private boolean step(Partition partition, int size, Instant now) {
        String mark = IndexRange.read(partition, null, null, false, 0).mark();
        if (mark.equals(IndexRange.DONE)) {
            return false;
        }
        if (mark.isEmpty()) {
            return write(partition, mark, BEGUN, List.of(), now);
        }
        Position after = mark.equals(BEGUN) ? null : LinkFormat.readPosition(mark);
        List<Position> positions =
                IndexRange.read(partition, null, after, false, size).positions();
        if (positions.isEmpty()) {
            return write(partition, mark, IndexRange.DONE, List.of(), now);
        }
        List<Lookup> lookups =
                finder.findFirst(positions.stream().map(Position::code).toList(), now);
        List<StoredLink> links = lookups.stream()
                .flatMap(lookup -> Stream.ofNullable(lookup.link()))
                .map(CountedLink::link)
                .toList();
        return write(partition, mark, LinkFormat.write(positions.get(lookups.size() - 1)), links, now);
    }

    /** A full Redis refuses this and goes on with the rest of its housekeeping, so the refusal is only logged. */
    private boolean write(Partition partition, String from, String to, List<StoredLink> links, Instant now) {
        ScriptCall call =
                partition.call(Lua.INDEX_BUILD).at(now).with("from", from).with("to", to);
        links.forEach(link -> call.key(partition.key(KeyName.LINK, link.code().key())));
        try {
            call.keys(partition.indexKeys())
                    .with("links", links.stream().map(LinkFormat::writeForIndex).toList())
                    .run();
            refused = false;
            return true;
        } catch (StoreUnavailableException e) {
            if (!refused) {
                LOG.log(
                        Level.WARNING,
                        "The index of links cannot be built for now, so searches are slower. " + e.getMessage());
            }
            refused = true;
            return false;
        }
    }
}
