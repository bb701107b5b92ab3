package dev.shortener.it.reports;

import static org.awaitility.Awaitility.await;

import dev.shortener.Shortener;
import dev.shortener.ShortenerBuilder;
import dev.shortener.code.Code;
import dev.shortener.it.backend.Backend;
import dev.shortener.it.backend.BackendContract;
import dev.shortener.it.backend.Site;
import dev.shortener.it.backend.TestClock;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.store.DetailRepository;
import dev.shortener.store.ReportStore;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.VisitJournal;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** Starts instances on one clock. None redirects what its store has not confirmed, so a test knows what was counted. */
abstract class ReportContract extends BackendContract {
    static final String URL = "https://example.com/page";
    static final String HOME = "sho.example";
    static final String BRAND = "brand.example";
    static final Visitor GERMAN =
            Visitor.person().browser("Safari").country("DE").build();
    static final Visitor FRENCH =
            Visitor.person().browser("Firefox").country("FR").build();
    static final ReportQuery ALL = ReportQuery.all();

    /** Has dates, so that its answer comes from the detail. */
    static final ReportQuery DATED = ALL.between(LocalDate.of(2020, 1, 1), null);

    /** Some days before New York changes its clocks. */
    final TestClock clock = new TestClock(Instant.parse("2027-03-09T12:00:00Z"));

    private final List<Shortener> started = new ArrayList<>();
    private final List<Site> otherSites = new ArrayList<>();

    /** All at once, since one whose store fails takes a moment to give up. */
    @AfterEach
    final void closeInstances() {
        started.stream()
                .map(each -> CompletableFuture.runAsync(each::close, job -> new Thread(job).start()))
                .toList()
                .forEach(CompletableFuture::join);
        otherSites.forEach(Site::close);
    }

    final Node start() {
        return start(store);
    }

    final Node start(Store on) {
        return start(on, builder -> builder);
    }

    final Node start(Store on, UnaryOperator<ShortenerBuilder> settings) {
        Faults faults = new Faults(on);
        Shortener shortener = settings.apply(Shortener.builder()
                        .baseUrl("https://" + HOME)
                        .store(faults.store())
                        .outageGrace(Duration.ZERO)
                        .clock(clock))
                .build();
        started.add(shortener);
        return new Node(shortener, faults);
    }

    final Store emptyStore(Backend kind) {
        Site other = kind.newSite();
        otherSites.add(other);
        return other.open();
    }

    final LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    final void passDays(int days) {
        clock.advance(Duration.ofDays(days));
    }

    final ReportStore reports() {
        return store.reports().orElseThrow();
    }

    final VisitJournal.State journalOf(Code code) {
        return reports().journal().state(store.partitionOf(code));
    }

    /** How many bytes of detail the store holds for a scope, whatever their age. */
    final int storedDetail(Scope scope) {
        var always = List.of(new DetailRepository.Stretch(scope, LocalDate.of(2020, 1, 1), LocalDate.of(2040, 1, 1)));
        return IntStream.range(0, store.partitions())
                .filter(partition ->
                        scope.kind() != Scope.Kind.LINK || partition == store.partitionOf(Code.ofKey(scope.name())))
                .mapToObj(partition -> reports()
                        .details()
                        .read(partition, always, Integer.MAX_VALUE, clock.instant())
                        .get(0))
                .mapToInt(found -> found.log().length
                        + found.days().values().stream()
                                .mapToInt(day -> day.length)
                                .sum())
                .sum();
    }

    /** For a test that needs all its visits in one journal. */
    final List<String> codesOfOnePartition(int count) {
        return IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> "link" + i)
                .filter(code -> store.partitionOf(new Code(code)) == 0)
                .limit(count)
                .toList();
    }

    /** A German visitor from a site that no other number has. */
    static Visitor referred(int number) {
        return Visitor.person()
                .browser("Safari")
                .country("DE")
                .referrer("site-" + number + ".example")
                .build();
    }

    static Breakdowns dated(Node node, Subject subject) {
        return node.statistics().breakdowns(subject, DATED).figures();
    }

    /** Each of the top links as its code, a space and its visitors. */
    static List<String> places(Node node, Subject subject, ReportQuery query, int limit) {
        return node.statistics().topLinks(subject, query, limit).figures().places().stream()
                .map(place -> place.link().code().key() + " " + place.visitors())
                .toList();
    }

    static void waitUntil(Callable<Boolean> condition) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(30))
                .until(condition);
    }
}
