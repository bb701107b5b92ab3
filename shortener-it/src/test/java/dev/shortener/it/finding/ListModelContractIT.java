package dev.shortener.it.finding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.domain.Domain;
import dev.shortener.it.backend.BackendContract;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.format.Sample;
import dev.shortener.link.Link;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkQuery;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ListModelContractIT extends BackendContract {
    /** One that leaves links in every state. */
    private static final long SEED = 1;

    @Test
    void listsAndSumsAgreeWithTheModel() {
        TestClock clock = new TestClock(Sample.SAVED);
        Population population = new Population(SEED, clock, true);
        try (Shortener writer = ListCheck.writer(store, clock)) {
            writer.domains().add(Domain.of("https://" + Population.OTHER_DOMAIN));
            population.grow(writer, 70);
            assertThat(population.links())
                    .map(link -> link.state(clock.instant()))
                    .contains(Link.State.values());

            try (Shortener reader = ListCheck.reader(store, clock)) {
                ListCheck check = new ListCheck(reader, population, new Random(SEED));
                for (LinkOrder order : LinkOrder.values()) {
                    check.checkAsItIs(
                            Caller.ADMIN,
                            LinkQuery.all()
                                    .withFilter(LinkFilter.NONE.sortedBy(order))
                                    .withLimit(3));
                    check.checkAsItIs(
                            Population.key("ann"),
                            LinkQuery.all()
                                    .withFilter(LinkFilter.NONE.sortedBy(order))
                                    .withLimit(1));
                }
                check.singleFilters();
                population.grow(writer, 10);
                check.mixedFilters(60);
            }
        }
    }
}
