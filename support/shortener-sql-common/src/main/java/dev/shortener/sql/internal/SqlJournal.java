package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Verdicts;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.VisitJournal;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The journal in SQL: a row for each batch. Those up to {@code fold.last_entry} are the sealed part. */
final class SqlJournal implements VisitJournal {

    private static final String OPEN_BYTES = "SELECT open_bytes FROM {journal_end}";

    private static final String APPEND = """
            UPDATE {journal_end} SET last_entry = last_entry + 1, open_bytes = open_bytes + ?1;
            INSERT INTO {journal} (id, bytes) VALUES ((SELECT last_entry FROM {journal_end}), ?2);
            """ + OPEN_BYTES;

    private final Transactions database;

    SqlJournal(Transactions database) {
        this.database = database;
    }

    /** Where visits do not wait behind a step, a long one saves round trips and commits. */
    @Override
    public int additionsPerStep() {
        return database.hasTwoLocks() ? Limits.STORE_CALL : VisitJournal.super.additionsPerStep();
    }

    @Override
    public Appended append(int partition, String writer, long sequence, List<Entry> entries, Instant now) {
        return database.writeJournal(sql -> {
            ByteArrayOutputStream counted = new ByteArrayOutputStream();
            List<Verdict> verdicts = ReceiptTable.once(sql, writer, sequence, now, () -> {
                List<Verdict> given = judge(sql, entries, now);
                IntStream.range(0, entries.size())
                        .filter(i -> given.get(i) == Verdict.COUNTED)
                        .forEach(i -> counted.writeBytes(entries.get(i).bytes()));
                return given;
            });
            return new Appended(
                    verdicts,
                    sql.number(counted.size() > 0 ? APPEND : OPEN_BYTES, counted.size(), counted.toByteArray()));
        });
    }

    /** Only links with a visit limit have their statistics read and raised, which needs the lock of the data. */
    private static List<Verdict> judge(Sql sql, List<Entry> entries, Instant now) {
        Map<Code, LinkHead> links =
                LinkTable.existing(sql, entries.stream().map(Entry::code).toList(), now);
        Set<Scope> limited = links.values().stream()
                .filter(link -> link.maxVisits() > 0)
                .map(link -> Scope.link(link.code()))
                .collect(Collectors.toSet());
        if (!limited.isEmpty()) {
            sql.lockData();
        }
        ScopeTable scopes = new ScopeTable(sql, now);
        Map<Scope, ScopeRow> rows = scopes.find(limited);
        List<Verdict> verdicts = new ArrayList<>();
        for (Entry entry : entries) {
            Scope scope = Scope.link(entry.code());
            Optional<ScopeRow> row = Optional.ofNullable(rows.get(scope));
            Optional<Verdicts.Link> link = limited.contains(scope)
                    ? row.flatMap(ScopeRow::toCheck)
                    : Optional.ofNullable(links.get(entry.code())).map(head -> new Verdicts.Link(head.version(), 0, 0));
            Verdict verdict = Verdicts.of(link, entry.version(), entry.visitors());
            if (verdict == Verdict.COUNTED && entry.version() != null) {
                row.ifPresent(found -> found.add(entry.visitors(), Map.of(), Set.of(), 0));
            }
            verdicts.add(verdict);
        }
        scopes.save();
        return verdicts;
    }

    @Override
    public State state(int partition) {
        return database.read(sql -> new State(sql.number(OPEN_BYTES), mark(sql).orElse(null)));
    }

    @Override
    public Optional<Mark> seal(int partition, String fold) {
        return database.writeJournal(sql -> {
            Optional<Mark> mark = mark(sql);
            if (mark.isPresent() || sql.number(OPEN_BYTES) == 0) {
                return mark;
            }
            sql.run("""
                    INSERT INTO {fold} (id, done, last_entry) VALUES (?1, 0, (SELECT last_entry FROM {journal_end}));
                    UPDATE {journal_end} SET open_bytes = 0""", fold);
            return Optional.of(new Mark(fold, 0));
        });
    }

    @Override
    public byte[] read(int partition, Part part) {
        List<byte[]> batches = database.read(sql -> sql.list(
                "SELECT bytes FROM {journal} WHERE id " + (part == Part.OPEN ? ">" : "<=") + " ? ORDER BY id",
                row -> row.getBytes(1),
                lastSealed(sql)));
        ByteBuffer whole = ByteBuffer.allocate(
                batches.stream().mapToInt(batch -> batch.length).sum());
        batches.forEach(whole::put);
        return whole.array();
    }

    @Override
    public Optional<List<Integer>> apply(int partition, Step step, Instant now) {
        return database.write(sql -> {
            if (!mark(sql).equals(Optional.of(step.from()))) {
                return Optional.empty();
            }
            if (step.to() != null) {
                sql.run("UPDATE {fold} SET done = ?", step.to().done());
            } else {
                sql.run("DELETE FROM {journal} WHERE id <= ?", lastSealed(sql));
                sql.run("DELETE FROM {fold}");
            }
            DetailTables.grow(sql, step.growth());
            return Optional.of(add(sql, step.additions(), now));
        });
    }

    private static List<Integer> add(Sql sql, List<Addition> additions, Instant now) {
        ScopeTable scopes = new ScopeTable(sql, now);
        Map<Scope, ScopeRow> rows =
                scopes.findOrAdd(additions.stream().map(Addition::scope).toList());
        DetailTables details = new DetailTables(sql, rows.values());
        List<Integer> lengths = new ArrayList<>();
        for (Addition addition : additions) {
            Optional<ScopeRow> row = Optional.ofNullable(rows.get(addition.scope()))
                    .filter(found -> found.link().stream()
                            .allMatch(link -> link.created().equals(addition.created())));
            row.ifPresent(found -> found.add(
                    addition.visitors(),
                    addition.rows(),
                    addition.addresses(),
                    addition.scope().nameLimit()));
            LocalDate firstDay = addition.firstDay();
            lengths.add(
                    row.isEmpty() || firstDay == null
                            ? 0
                            : details.append(row.get().id(), addition.detail(), firstDay));
        }
        scopes.save();
        details.saveAppended();
        return lengths;
    }

    private static long lastSealed(Sql sql) {
        return sql.number("SELECT last_entry FROM {fold}");
    }

    private static Optional<Mark> mark(Sql sql) {
        return sql.find("SELECT id, done FROM {fold}", row -> new Mark(row.getString(1), row.getInt(2)));
    }
}
