package dev.shortener.it.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.it.backend.Backends;
import dev.shortener.it.backend.Site;
import dev.shortener.it.compare.load.FlatOut;
import dev.shortener.it.compare.load.Requests;
import dev.shortener.it.compare.rig.Seeder;
import dev.shortener.it.service.Service;
import dev.shortener.link.LinkOptions;
import dev.shortener.stats.Facet;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.store.Store;
import dev.shortener.store.VisitJournal;
import dev.shortener.visit.Visitor;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged service gets kill -9 while it is adding the journal to the statistics. */
@Tag("slow")
class KilledInAFoldIT {

    private static final int LINKS = 5000;
    private static final int KILLS = 3;

    /** One Redis client stands for all, since a killed process runs none of its client's code. */
    @ParameterizedTest
    @ValueSource(strings = {"embedded", "postgres", "jedis"})
    void nextInstanceFinishesTheFoldAndCountsEachVisitOnce(String backend) throws IOException {
        try (Site site = Backends.named(backend).newSite()) {
            Store store = site.open();
            List<String> codes;
            try (Shortener maker = start(store)) {
                codes = Seeder.create(maker, LINKS, LinkOptions.none().tags(List.of("all")));
            }
            VisitJournal journal = store.reports().orElseThrow().journal();
            long redirected = 0;
            for (int kills = 0, tries = 0; kills < KILLS; tries++) {
                assertThat(tries).as("tries to catch a fold").isLessThan(3 * KILLS);
                try (Service service = Service.start(site.environment())) {
                    redirected += new FlatOut(64)
                            .run(service.port(), Requests.inTurn(codes), Duration.ofSeconds(3))
                            .count(302);
                    await().pollInSameThread()
                            .pollInterval(Duration.ofMillis(2))
                            .until(() -> journal.state(0), state -> state.isEmpty() || isHalfDone(state));
                    service.kill();
                }
                kills += isHalfDone(journal.state(0)) ? 1 : 0;
            }

            try (Shortener next = start(store)) {
                await("the fold is finished with nobody reading")
                        .until(() -> journal.state(0).isEmpty());
                ReportQuery detailed = ReportQuery.all().where(Facet.REFERRER, Visitor.DIRECT);
                assertThat(List.of(
                                next.statistics().summary().visitors(),
                                next.statistics()
                                        .breakdowns(Subject.tag("all"), detailed)
                                        .figures()
                                        .visitors(),
                                codes.stream()
                                        .mapToLong(code ->
                                                next.links().get(new Code(code)).visitors())
                                        .sum()))
                        .containsOnly(redirected);
            }
        }
    }

    private static boolean isHalfDone(VisitJournal.State state) {
        return state.mark() != null && state.mark().done() > 0;
    }

    private static Shortener start(Store store) {
        return Shortener.builder().baseUrl("https://sho.example").store(store).build();
    }
}
