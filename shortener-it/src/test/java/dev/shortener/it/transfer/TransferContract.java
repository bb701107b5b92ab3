package dev.shortener.it.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.ShortenerBuilder;
import dev.shortener.code.Code;
import dev.shortener.it.backend.BackendContract;
import dev.shortener.it.backend.TestClock;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.RedirectKind;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.memory.MemoryStore;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportOptions;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A shortener on the backend under test, and others on memory to move links from and to. */
abstract class TransferContract extends BackendContract {
    static final String URL = "https://example.com/page";

    final TestClock clock = new TestClock();
    Shortener here;

    private final List<Shortener> started = new ArrayList<>();

    @BeforeEach
    final void startHere() {
        here = start(builder -> builder.store(store));
    }

    @AfterEach
    final void closeShorteners() {
        started.forEach(Shortener::close);
    }

    final Shortener start(UnaryOperator<ShortenerBuilder> settings) {
        Shortener shortener = settings.apply(
                        Shortener.builder().baseUrl("https://sho.example").clock(clock))
                .build();
        started.add(shortener);
        return shortener;
    }

    final Shortener elsewhere() {
        return start(builder -> builder.store(MemoryStore.create()));
    }

    static List<BackupEntry> backupOf(Shortener shortener) {
        List<BackupEntry> entries = new ArrayList<>();
        shortener.transfer().backup().forEachRemaining(entries::add);
        return entries;
    }

    /** All that a backup shows of a store, less what is new with every backup or restore, as the audit log is. */
    static Set<Object> contentsOf(Shortener shortener) {
        return withoutAudit(backupOf(shortener))
                .filter(entry -> !(entry instanceof BackupEntry.End))
                .map(TransferContract::lasting)
                .collect(Collectors.toSet());
    }

    static Stream<BackupEntry> withoutAudit(List<BackupEntry> backup) {
        return backup.stream()
                .filter(entry -> !(entry instanceof BackupEntry.RecordEntry kept
                        && kept.record().kind().equals("audit-event")));
    }

    static <T> ImportReport feed(Intake<T> intake, List<? extends T> items) {
        for (int i = 0; i < items.size(); i++) {
            intake.add(i + 1, items.get(i));
        }
        return intake.finish();
    }

    /** Imports the rows with these options, and checks that a dry run before that foretold the report and changed nothing. */
    final ImportReport rehearseAndRun(ImportOptions options, ImportRow... rows) {
        Set<Object> before = contentsOf(here);
        ImportReport dry =
                feed(here.transfer().importRows(options.withDryRun(true), ImportListener.NONE), List.of(rows));
        assertThat(contentsOf(here)).isEqualTo(before);
        ImportReport real = feed(here.transfer().importRows(options, ImportListener.NONE), List.of(rows));
        assertThat(dry).usingRecursiveComparison().ignoringFields("dryRun").isEqualTo(real);
        return real;
    }

    static ImportRow row(@Nullable String code, String url, LinkOptions options) {
        return new ImportRow(code == null ? null : new Code(code), url, options, null, 3);
    }

    static ImportReport restore(Shortener into, List<BackupEntry> backup) {
        return feed(into.transfer().restore(false, ImportListener.NONE), backup);
    }

    static Resolution follow(Shortener shortener, String code) {
        return shortener.visit(Visit.of(
                code, Visitor.person().address("192.0.2.1").browser("Safari").build()));
    }

    static Resolution to(String location) {
        return new Resolution.Redirect(location, RedirectKind.TEMPORARY);
    }

    private static Object lasting(BackupEntry entry) {
        if (entry instanceof BackupEntry.Header header) {
            return List.of(header.secret(), header.nextId());
        }
        if (entry instanceof BackupEntry.LinkEntry counted) {
            StoredLink link = counted.link();
            return Arrays.asList(
                    link.code(),
                    link.target(),
                    link.tokenHash(),
                    link.creator(),
                    link.created(),
                    link.expire(),
                    link.kept(),
                    link.custom(),
                    link.maxVisits(),
                    link.attributes(),
                    counted.counts());
        }
        if (entry instanceof BackupEntry.RecordEntry kept) {
            StoredRecord record = kept.record();
            return Arrays.asList(record.kind(), record.name(), record.attributes(), record.until());
        }
        return entry;
    }
}
