package dev.shortener.internal.journal;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads of statistics that see every visit from before the first of them. It folds each partition once. Not thread-safe. */
public final class StatsReading {

    private static final int MAX_READS = 3;

    private final Store store;
    private final List<PartitionFolder> folders;
    private final Clock clock;
    private final Set<PartitionFolder> caughtUp = new HashSet<>();

    StatsReading(Store store, List<PartitionFolder> folders, Clock clock) {
        this.store = store;
        this.folders = folders;
        this.clock = clock;
    }

    /** As {@link Journals#read(Function)}. */
    public <T> T read(Function<Backlog, T> reader) {
        return read(folders, reader);
    }

    /** As {@link Journals#read(Scope, Function)}. */
    <T> T read(Scope scope, Function<Backlog, T> reader) {
        return scope.kind() == Scope.Kind.LINK
                ? read(List.of(folders.get(store.partitionOf(Code.ofKey(scope.name())))), reader)
                : read(reader);
    }

    /**
     * A store that refuses writes cannot be folded, but nothing in it changes either. So its journal is read instead,
     * and the result holds if the journal is still the same afterwards.
     */
    private <T> T read(List<PartitionFolder> needed, Function<Backlog, T> reader) {
        for (int reads = 0; reads < MAX_READS; reads++) {
            List<PartitionFolder> refusing = new ArrayList<>();
            for (PartitionFolder folder : needed) {
                if (caughtUp.contains(folder) || folder.refusalOfCatchUp().isEmpty()) {
                    caughtUp.add(folder);
                } else {
                    refusing.add(folder);
                }
            }
            Map<PartitionFolder, PartitionFolder.Frozen> frozen = new HashMap<>();
            refusing.forEach(folder -> folder.freeze().ifPresent(read -> frozen.put(folder, read)));
            if (frozen.size() < refusing.size()) {
                continue;
            }
            T result = reader.apply(backlogOf(frozen.values()));
            if (frozen.entrySet().stream()
                    .allMatch(
                            each -> each.getKey().state().equals(each.getValue().state()))) {
                return result;
            }
        }
        throw new StoreUnavailableException("The latest visits cannot be added to the statistics for now.");
    }

    private Backlog backlogOf(Collection<PartitionFolder.Frozen> frozen) {
        return frozen.isEmpty()
                ? Backlog.NONE
                : new Backlog(
                        frozen.stream().flatMap(each -> each.parts().stream()).toList(), this::creationOf);
    }

    private @Nullable Instant creationOf(Code code) {
        CountedLink found =
                store.urls().find(List.of(code), clock.instant()).get(0).link();
        return found == null ? null : found.link().created();
    }
}
