package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.stats.Subject;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random lives of two stores and a sheet that compete for a few codes. Each link has a target of its own, by which the
 * model knows it, and gets all its visits at once.
 */
class RestoreModelTest {

    private static final LinkOptions TAGGED = LinkOptions.none().tags(List.of("ads"));
    private static final int CODES = 4;

    private final MovableClock clock = new MovableClock("2026-06-01T12:00:00Z");

    @AutoClose
    private final Shortener here = start();

    @AutoClose
    private final Shortener other = start();

    private final List<List<BackupEntry>> backups = new ArrayList<>();
    private final Map<String, Long> everHere = new HashMap<>();
    private final Set<String> mayBeLeftOut = new HashSet<>();
    private int made;

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noVisitCountsTwiceAndNoneIsLeftOutWithoutANote(int seed) {
        Random random = new Random(seed);
        List<ImportRow> sheet = List.of(
                new ImportRow(new Code("code0"), "https://example.com/row0", TAGGED, null, 100),
                new ImportRow(new Code("code1"), "https://example.com/row1", TAGGED, null, 200));
        make(here, new Code("first"), 1);

        for (int step = 0; step < 150; step++) {
            clock.advance(random.nextInt(40) == 0 ? Duration.ofDays(20) : Duration.ofMinutes(1));
            Shortener either = random.nextInt(3) == 0 ? other : here;
            Code code = new Code("code" + random.nextInt(CODES));
            boolean exists = either.info(code).isPresent();
            switch (random.nextInt(9)) {
                case 0, 1, 2, 3, 4 -> {
                    if (!exists) {
                        make(either, code, 1 + random.nextInt(3));
                    } else {
                        either.links().delete(code);
                    }
                }
                case 5 -> backups.add(list(either.transfer().backup()));
                case 6 -> take(dry -> feed(here.transfer().importRows(dry, ImportListener.NONE), sheet));
                default -> {
                    if (!backups.isEmpty()) {
                        List<BackupEntry> backup = backups.get(random.nextInt(backups.size()));
                        take(dry -> feed(here.transfer().restore(dry, ImportListener.NONE), backup));
                    }
                }
            }
            long most = everHere.values().stream().mapToLong(Long::longValue).sum();
            long least = most - mayBeLeftOut.stream().mapToLong(everHere::get).sum();
            assertThat(here.statistics().summary().visitors())
                    .as("step %d", step)
                    .isBetween(least, most)
                    .isEqualTo(here.statistics().breakdowns(Subject.tag("ads")).visitors());
            assertThat(here.statistics().summary().links()).isLessThanOrEqualTo(everHere.size());
        }
    }

    private void make(Shortener shortener, Code code, long visits) {
        String url = "https://example.com/" + made++;
        shortener.links().create(LinkRequest.of(url, TAGGED).withCode(code.value()));
        for (int i = 0; i < visits; i++) {
            shortener.visit(code, Visitor.person().build());
        }
        if (shortener == here) {
            everHere.put(url, visits);
        }
    }

    private void take(Function<Boolean, ImportReport> run) {
        int before = list(here.transfer().links()).size();
        ImportReport dry = run.apply(true);
        ImportReport report = run.apply(false);
        List<Link> after = list(here.transfer().links());

        assertThat(dry).usingRecursiveComparison().ignoringFields("dryRun").isEqualTo(report);
        assertThat(report.imported()).isEqualTo(after.size() - before);
        boolean noted = report.notes().stream().anyMatch(note -> note.contains("here before"));
        for (Link link : after) {
            if (everHere.putIfAbsent(link.target().value(), link.visitors()) == null && noted) {
                mayBeLeftOut.add(link.target().value());
            }
        }
    }

    private Shortener start() {
        return Shortener.builder().baseUrl("https://sho.example").clock(clock).build();
    }

    private static <T> ImportReport feed(Intake<T> intake, List<T> items) {
        items.forEach(item -> intake.add(1, item));
        return intake.finish();
    }

    private static <T> List<T> list(Iterator<T> items) {
        List<T> all = new ArrayList<>();
        items.forEachRemaining(all::add);
        return all;
    }
}
