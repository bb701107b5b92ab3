package dev.shortener.redis.internal;

import dev.shortener.code.Code;
import dev.shortener.internal.Slices;
import dev.shortener.internal.index.OrderedLookups;
import dev.shortener.store.Lookup;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Looks up what is stored under codes: a link, or else the tombstones and custom codes of the same spelling. */
final class LinkFinder {
    private static final int SLICE = 256;

    private final Partitions partitions;

    LinkFinder(Partitions partitions) {
        this.partitions = partitions;
    }

    /** Looks up codes that are all of one partition. */
    List<Lookup> find(List<Code> codes, Instant now) {
        return Slices.map(codes, SLICE, slice -> findFirst(slice, now));
    }

    /**
     * Looks up codes of any partitions, in order. It reads lazily, so a caller that stops early saves most of the work.
     */
    Iterator<Lookup> inOrder(List<Code> codes, Instant now) {
        return new OrderedLookups(codes, partitions::indexOf, some -> findFirst(some, now));
    }

    /** Looks up as many of the codes as one script reads, from the first on. They must all be of one partition. */
    List<Lookup> findFirst(List<Code> codes, Instant now) {
        Partition partition = partitions.of(codes.get(0));
        ScriptCall call = partition.call(Lua.FIND).at(now);
        List<String> names = new ArrayList<>(codes.size());
        for (Code code : codes) {
            call.key(partition.key(KeyName.LINK, code.key())).keys(partition.noteKeys(code));
            names.add(code.key());
        }
        ScriptReply reply = call.with("codes", names).run();

        List<Lookup> lookups = new ArrayList<>(reply.size());
        for (int i = 0; i < reply.size(); i++) {
            lookups.add(read(codes.get(i), reply.get(i)));
        }
        return lookups;
    }

    private static Lookup read(Code code, ScriptReply found) {
        return switch (found.size()) {
            case 0 -> Lookup.NOTHING;
            case 2 ->
                new Lookup(
                        null,
                        found.get(0).map(twin -> Code.ofKey(twin.text())),
                        found.get(1).map(LinkFormat::readTombstone));
            default -> Lookup.of(LinkFormat.readLink(code, found));
        };
    }
}
