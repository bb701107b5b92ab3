package dev.shortener.store.memory;

import dev.shortener.code.Code;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.VisitJournal;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class MemoryJournal implements VisitJournal {

    private final LinkIndex links;
    private final MemoryStats stats;
    private final MemoryDetails details;
    private ByteArrayOutputStream open = new ByteArrayOutputStream();
    private byte[] sealed = new byte[0];
    private @Nullable Mark mark;

    MemoryJournal(LinkIndex links, MemoryStats stats, MemoryDetails details) {
        this.links = links;
        this.stats = stats;
        this.details = details;
    }

    @Override
    public Appended append(int partition, String writer, long sequence, List<Entry> entries, Instant now) {
        synchronized (links) {
            List<Verdict> verdicts = stats.once(
                    writer,
                    sequence,
                    now,
                    () -> entries.stream().map(entry -> append(entry, now)).toList());
            return new Appended(verdicts, open.size());
        }
    }

    private Verdict append(Entry entry, Instant now) {
        Optional<LinkIndex.Entry> found = links.find(entry.code(), now);
        Verdict verdict = MemoryStats.judge(found, entry.version(), entry.visitors());
        if (verdict == Verdict.COUNTED) {
            open.writeBytes(entry.bytes());
            found.filter(link -> entry.version() != null && link.link().maxVisits() > 0)
                    .ifPresent(link -> links.count(link, entry.visitors(), Map.of(), Set.of()));
        }
        return verdict;
    }

    @Override
    public State state(int partition) {
        synchronized (links) {
            return new State(open.size(), mark);
        }
    }

    @Override
    public Optional<Mark> seal(int partition, String fold) {
        synchronized (links) {
            if (mark == null && open.size() > 0) {
                sealed = open.toByteArray();
                open = new ByteArrayOutputStream();
                mark = new Mark(fold, 0);
            }
            return Optional.ofNullable(mark);
        }
    }

    @Override
    public byte[] read(int partition, Part part) {
        synchronized (links) {
            return part == Part.OPEN ? open.toByteArray() : sealed;
        }
    }

    @Override
    public Optional<List<Integer>> apply(int partition, Step step, Instant now) {
        synchronized (links) {
            if (!step.from().equals(mark)) {
                return Optional.empty();
            }
            mark = step.to();
            sealed = mark == null ? new byte[0] : sealed;
            details.grow(step.growth());
            return Optional.of(
                    step.additions().stream().map(each -> add(each, now)).toList());
        }
    }

    private int add(Addition addition, Instant now) {
        Scope scope = addition.scope();
        ScopeCounters counters;
        if (scope.kind() == Scope.Kind.LINK) {
            LinkIndex.Entry link = links.find(Code.ofKey(scope.name()), now).orElse(null);
            if (link == null || !link.link().created().equals(addition.created())) {
                return 0;
            }
            links.count(link, addition.visitors(), addition.rows(), addition.addresses());
            counters = link.counters();
        } else {
            counters = stats.shared(scope);
            counters.add(addition.visitors(), addition.rows(), addition.addresses());
        }
        LocalDate firstDay = addition.firstDay();
        return firstDay == null ? 0 : counters.detail().append(addition.detail(), firstDay);
    }
}
