package dev.shortener.redis.internal;

import static java.util.Objects.requireNonNull;

import dev.shortener.store.Scope;
import dev.shortener.store.VisitJournal;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The journals on Redis. Each part is one string, and the mark is a fold's id, a comma and a number. */
final class RedisJournal implements VisitJournal {

    private static final int PIECE = 256 * 1024;

    private final Partitions partitions;
    private final TimeSeries series;
    private final Map<Integer, ConfirmedLinks> confirmed = new ConcurrentHashMap<>();

    RedisJournal(Partitions partitions, TimeSeries series) {
        this.partitions = partitions;
        this.series = series;
    }

    @Override
    public Appended append(int index, String writer, long sequence, List<Entry> entries, Instant now) {
        ConfirmedLinks known = confirmed.get(index);
        ScriptReply reply = callToAppend(index, writer, entries, known)
                .asBatch(sequence)
                .at(now)
                .run();
        if (reply.size() == 0) {
            reply = callToAppend(index, writer, entries, null)
                    .asBatch(sequence)
                    .at(now)
                    .run();
        }
        // Links are remembered only once a revision has lasted, so that constant writes cost no second calls.
        String revision = reply.get(2).text();
        if (known != null && known.revision().equals(revision)) {
            for (Entry entry : reply.get(3).map(number -> entries.get((int) number.number() - 1))) {
                known.add(entry.code(), requireNonNull(entry.version()));
            }
        } else {
            confirmed.put(index, new ConfirmedLinks(revision, partitions.all().size()));
        }
        return new Appended(reply.get(0).verdicts(), reply.get(1).number());
    }

    private ScriptCall callToAppend(int index, String writer, List<Entry> entries, @Nullable ConfirmedLinks known) {
        Partition partition = partitions.all().get(index);
        ScriptCall call = partition
                .call(Lua.JOURNAL_APPEND)
                .key(partition.key(KeyName.RECEIPT, writer))
                .key(partition.key(KeyName.JOURNAL))
                .key(partition.key(KeyName.REVISION));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(64 * entries.size());
        List<Object> looks = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            String version = entry.version();
            if (version != null && known != null && known.has(entry.code(), version)) {
                call.with("revision", known.revision());
            } else if (version != null) {
                call.key(partition.key(KeyName.LINK, entry.code().key()));
                looks.addAll(
                        List.of(i + 1, version, entry.visitors(), bytes.size(), bytes.size() + entry.bytes().length));
            }
            bytes.writeBytes(entry.bytes());
        }
        return call.with("size", entries.size())
                .with(
                        "new_revision",
                        Long.toHexString(ThreadLocalRandom.current().nextLong()))
                .with("looks", looks)
                .with("bytes", bytes.toByteArray());
    }

    @Override
    public State state(int partition) {
        ScriptReply reply = callWithJournal(partition, Lua.JOURNAL_STATE).run();
        return new State(reply.get(0).number(), readMark(reply.get(1)).orElse(null));
    }

    @Override
    public Optional<Mark> seal(int partition, String fold) {
        return readMark(callWithJournal(partition, Lua.JOURNAL_SEAL)
                .with("mark", write(new Mark(fold, 0)))
                .run());
    }

    /** Reads up to the length that the part had at first, which is the end of an entry. */
    @Override
    public byte[] read(int index, Part part) {
        Partition partition = partitions.all().get(index);
        IntFunction<ScriptReply> pieceAt = from -> partition
                .call(Lua.JOURNAL_READ)
                .key(partition.key(part == Part.OPEN ? KeyName.JOURNAL : KeyName.JOURNAL_SEALED))
                .with("from", from)
                .with("length", PIECE)
                .run();
        ScriptReply first = pieceAt.apply(0);
        byte[] whole = new byte[Math.toIntExact(first.get(0).number())];
        for (int from = 0; from < whole.length; from += PIECE) {
            byte[] piece = (from == 0 ? first : pieceAt.apply(from)).get(1).bytes();
            System.arraycopy(piece, 0, whole, from, Math.min(piece.length, whole.length - from));
        }
        return whole;
    }

    @Override
    public Optional<List<Integer>> apply(int index, Step step, Instant now) {
        Partition partition = partitions.all().get(index);
        ScriptCall call = partition
                .callWithIndexes(Lua.JOURNAL_FOLD)
                .key(partition.key(KeyName.JOURNAL_SEALED))
                .key(partition.key(KeyName.JOURNAL_MARK))
                .key(partition.key(KeyName.DETAIL_SIZES));
        List<Object> additions = new ArrayList<>();
        step.additions().forEach(addition -> additions.add(write(addition, partition, call)));
        ScriptReply reply = call.at(now)
                .with("from", write(step.from()))
                .with("to", step.to() == null ? null : write(step.to()))
                .with("additions", additions)
                .with("growth", RowFormat.byDay(step.growth(), String::valueOf))
                .run();
        if (reply.size() == 0) {
            return Optional.empty();
        }
        series.report(reply.get(1));
        return Optional.of(reply.get(0).map(length -> (int) length.number()));
    }

    /** Adds its keys to the call. */
    private List<Object> write(Addition addition, Partition partition, ScriptCall call) {
        Scope scope = addition.scope();
        int at = call.nextKeyIndex();
        List<Object> points = series.ofVisits(scope, addition.rows());
        call.keys(scope.kind() == Scope.Kind.LINK ? partition.countingKeys(scope.name()) : partition.scopeKeys(scope));
        if (points != null && scope.kind() == Scope.Kind.LINK) {
            call.key(partition.key(KeyName.LINK_SERIES, scope.name()));
        }
        return Arrays.asList(
                RowFormat.letterOf(scope.kind()),
                scope.name(),
                at,
                RowFormat.write(addition.visitors(), addition.rows()),
                RowFormat.write(addition.addresses()),
                addition.detail(),
                addition.firstDay() == null ? null : Long.toString(RowFormat.numberOf(addition.firstDay())),
                addition.created() == null ? null : LinkFormat.micros(addition.created()),
                points);
    }

    private ScriptCall callWithJournal(int index, Script script) {
        Partition partition = partitions.all().get(index);
        return partition
                .call(script)
                .key(partition.key(KeyName.JOURNAL))
                .key(partition.key(KeyName.JOURNAL_SEALED))
                .key(partition.key(KeyName.JOURNAL_MARK));
    }

    private static String write(Mark mark) {
        return mark.fold() + "," + mark.done();
    }

    private static Optional<Mark> readMark(ScriptReply reply) {
        String[] parts = reply.text().split(",", -1);
        return parts.length < 2 ? Optional.empty() : Optional.of(new Mark(parts[0], Integer.parseInt(parts[1])));
    }
}
