package dev.shortener.internal.transfer;

import dev.shortener.internal.detail.DetailReader;
import dev.shortener.internal.journal.StatsReading;
import dev.shortener.store.DetailRepository.Stretch;
import dev.shortener.store.Scope;
import dev.shortener.transfer.BackupEntry.DetailEntry;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Reads some scopes' detail for a backup, a little at a time. */
final class DetailExport {

    private final DetailReader details;
    private final Map<Scope, Instant> created;
    private List<Stretch> waiting;

    /** @param created of each link among the scopes */
    DetailExport(DetailReader details, Collection<Scope> scopes, Map<Scope, Instant> created) {
        this.details = details;
        this.created = created;
        this.waiting =
                scopes.stream().flatMap(scope -> details.kept(scope).stream()).toList();
    }

    boolean hasMore() {
        return !waiting.isEmpty();
    }

    /** The next entries, of which there may be none. */
    List<DetailEntry> next(StatsReading reading) {
        Deque<Stretch> left = new ArrayDeque<>();
        List<DetailReader.Part> parts = reading.read(backlog -> {
            left.clear();
            left.addAll(waiting);
            List<DetailReader.Part> read = details.readNext(left);
            read.forEach(part -> backlog.readDetail(part.stretch(), part.detail()::add));
            return read;
        });
        waiting = List.copyOf(left);
        return parts.stream()
                .filter(part -> !part.detail().days().isEmpty())
                .map(part -> new DetailEntry(
                        part.stretch().scope(),
                        created.get(part.stretch().scope()),
                        part.detail().days()))
                .toList();
    }
}
