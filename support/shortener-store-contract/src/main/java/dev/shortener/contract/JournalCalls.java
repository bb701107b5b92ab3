package dev.shortener.contract;

import dev.shortener.store.DetailRepository;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredLink;
import dev.shortener.store.VisitJournal;
import dev.shortener.store.VisitJournal.Addition;
import dev.shortener.store.VisitJournal.Mark;
import dev.shortener.store.VisitJournal.Step;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;

/** Short ways to call the journal and the detail, in the last partition. Bytes are given as text. */
abstract class JournalCalls extends PortCalls {
    static final LocalDate DAY = LocalDate.of(2027, 3, 10);

    @BeforeEach
    final void needsReports() {
        assumePort(store.reports(), "reports");
    }

    VisitJournal journal() {
        return store.reports().orElseThrow().journal();
    }

    DetailRepository details() {
        return store.reports().orElseThrow().details();
    }

    int partition() {
        return store.partitions() - 1;
    }

    /** The draft of a link of the partition. Each number has its own code. */
    Draft draft(int number) {
        return draft(codesOfOnePartition(number + 1).get(number));
    }

    static VisitJournal.Entry visits(StoredLink link, long visitors, String bytes) {
        return new VisitJournal.Entry(link.code(), link.version(), visitors, bytes(bytes));
    }

    /** Appends as a new writer. */
    VisitJournal.Appended append(VisitJournal.Entry... entries) {
        return journal().append(partition(), Draft.randomId(), 1, List.of(entries), now);
    }

    /** Begins a fold of an entry that stands for nothing. */
    Mark sealed() {
        append(new VisitJournal.Entry(draft(0).link().code(), null, 0, bytes("entry")));
        return journal().seal(partition(), Draft.randomId()).orElseThrow();
    }

    /** Makes a whole fold of one step, and returns the lengths of the logs. */
    List<Integer> fold(Addition... additions) {
        return journal()
                .apply(partition(), new Step(sealed(), null, List.of(additions), Map.of()), now)
                .orElseThrow();
    }

    /** One Chrome visitor, with detail of {@link #DAY}. */
    static Addition addition(Scope scope, @Nullable Instant created, String detail) {
        Set<Long> addresses = scope.kind() == Scope.Kind.TAG ? Set.of() : Set.of(1L);
        return new Addition(scope, created, 1, Map.of(CHROME, 1L), addresses, bytes(detail), DAY);
    }

    static Addition addition(StoredLink link, String detail) {
        return addition(Scope.link(link.code()), link.created(), detail);
    }

    /** One byte for each character, so that a test can give bytes that are not UTF-8. */
    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
