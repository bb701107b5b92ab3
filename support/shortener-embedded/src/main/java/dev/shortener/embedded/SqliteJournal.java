package dev.shortener.embedded;

import dev.shortener.code.Code;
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

/** The journal on SQLite: a row for each batch. */
final class SqliteJournal implements VisitJournal {

    private static final String LAST_SEALED = "coalesce((SELECT last_entry FROM fold), 0)";

    private final Database database;

    SqliteJournal(Database database) {
        this.database = database;
    }

    @Override
    public Appended append(int partition, String writer, long sequence, List<Entry> entries, Instant now) {
        return database.write(sql -> {
            List<Verdict> verdicts = ReceiptTable.once(sql, writer, sequence, now, () -> append(sql, entries, now));
            return new Appended(verdicts, openBytes(sql));
        });
    }

    private static List<Verdict> append(Sql sql, List<Entry> entries, Instant now) {
        LinkTable links = new LinkTable(sql, now);
        ByteArrayOutputStream counted = new ByteArrayOutputStream();
        List<Verdict> verdicts = new ArrayList<>();
        for (Entry entry : entries) {
            // Most entries need no more than this look, which leaves the link's statistics unread.
            boolean plain = entry.version() == null || links.isUnlimited(entry.code(), entry.version());
            Verdict verdict = plain ? Verdict.COUNTED : judgeAndRaise(entry, links.head(entry.code()));
            if (verdict == Verdict.COUNTED) {
                counted.writeBytes(entry.bytes());
            }
            verdicts.add(verdict);
        }
        if (counted.size() > 0) {
            sql.update(
                    "INSERT INTO journal (total, bytes) VALUES (?, ?)",
                    openBytes(sql) + counted.size(),
                    counted.toByteArray());
        }
        return verdicts;
    }

    private static Verdict judgeAndRaise(Entry entry, Optional<LinkTable.Head> link) {
        Verdict verdict = Verdicts.of(link.map(LinkTable.Head::toCheck), entry.version(), entry.visitors());
        if (verdict == Verdict.COUNTED) {
            link.orElseThrow().scope().add(entry.visitors(), Map.of(), Set.of(), 0);
        }
        return verdict;
    }

    @Override
    public State state(int partition) {
        return database.read(sql -> new State(openBytes(sql), mark(sql).orElse(null)));
    }

    @Override
    public Optional<Mark> seal(int partition, String fold) {
        return database.write(sql -> {
            if (mark(sql).isEmpty() && openBytes(sql) > 0) {
                sql.update("INSERT INTO fold VALUES (?, 0, (SELECT max(id) FROM journal))", fold);
            }
            return mark(sql);
        });
    }

    @Override
    public byte[] read(int partition, Part part) {
        String rows = " FROM journal WHERE id " + (part == Part.OPEN ? "> " : "<= ") + LAST_SEALED;
        return database.read(sql -> {
            ByteBuffer whole = ByteBuffer.allocate(Math.toIntExact(sql.number("SELECT max(total)" + rows)));
            sql.offer(
                    "SELECT bytes" + rows + " ORDER BY id",
                    row -> row.getBytes(1),
                    bytes -> whole.put(bytes).hasRemaining());
            return whole.array();
        });
    }

    @Override
    public Optional<List<Integer>> apply(int partition, Step step, Instant now) {
        return database.write(sql -> {
            if (!mark(sql).equals(Optional.of(step.from()))) {
                return Optional.empty();
            }
            if (step.to() != null) {
                sql.update("UPDATE fold SET done = ?", step.to().done());
            } else {
                sql.update("DELETE FROM journal WHERE id <= " + LAST_SEALED);
                sql.update("DELETE FROM fold");
            }
            DetailTables.grow(sql, step.growth());
            return Optional.of(
                    step.additions().stream().map(each -> add(sql, each, now)).toList());
        });
    }

    private static int add(Sql sql, Addition addition, Instant now) {
        Scope scope = addition.scope();
        Optional<ScopeRow> row = switch (scope.kind()) {
            case LINK ->
                new LinkTable(sql, now)
                        .head(Code.ofKey(scope.name()))
                        .filter(link -> link.created().equals(addition.created()))
                        .map(LinkTable.Head::scope);
            case TAG -> Optional.of(ScopeRow.load(sql, TagTable.findOrAdd(sql, scope.name())));
            case SERVICE -> Optional.of(ScopeRow.load(sql, ScopeRow.SERVICE));
        };
        row.ifPresent(
                found -> found.add(addition.visitors(), addition.rows(), addition.addresses(), scope.nameLimit()));
        LocalDate firstDay = addition.firstDay();
        return row.isEmpty() || firstDay == null
                ? 0
                : new DetailTables(sql, row.get().id()).append(addition.detail(), firstDay);
    }

    private static long openBytes(Sql sql) {
        return sql.find(
                        "SELECT total FROM journal WHERE id > " + LAST_SEALED + " ORDER BY id DESC LIMIT 1",
                        row -> row.getLong(1))
                .orElse(0L);
    }

    private static Optional<Mark> mark(Sql sql) {
        return sql.find("SELECT id, done FROM fold", row -> new Mark(row.getString(1), row.getInt(2)));
    }
}
