package dev.shortener.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.link.LinkRequest;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TopLinks;
import dev.shortener.store.Page;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import java.net.URL;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Searches for the top links that go past the first page of the ranking. */
class TopLinksContractIT extends ReportContract {

    @Test
    void quietLinkWinsAPeriodInWhichTheBusyOnesHadNoVisitors() {
        Node node = start();
        List<String> codes = codesOfOnePartition(RankingQuery.PAGE + 20);
        codes.stream()
                .map(code -> node.links().createAsync(LinkRequest.of(URL).withCode(code)))
                .toList()
                .forEach(CompletableFuture::join);
        codes.stream()
                .skip(1)
                .flatMap(code -> Stream.of(node.send(new Code(code), GERMAN), node.send(new Code(code), GERMAN)))
                .toList()
                .forEach(CompletableFuture::join);
        passDays(1);
        node.visit(new Code(codes.get(0)), FRENCH);
        ReportQuery today = ALL.between(today(), today());

        assertThat(places(node, Subject.service(), today, 3)).containsExactly(codes.get(0) + " 1");
        assertThat(node.statistics()
                        .topLinks(Subject.service(), today, 3)
                        .figures()
                        .complete())
                .isTrue();
    }

    /** A store without a ranking for periods gives the links of all its partitions in one page. */
    @Test
    void pageWithLinksOfSeveralPartitionsIsSearchedByTag() {
        Node node = start();
        List<Code> codes = Stream.of("a", "b", "c", "d")
                .map(name -> node.create(name, "sale"))
                .toList();
        codes.forEach(code -> node.visit(code, GERMAN));
        List<RankedLink> all =
                codes.stream().map(code -> new RankedLink(code, 1, 1)).toList();
        node.faults().onReply("StatsRepository.ranking", reply -> new Page<>(all, null));

        assertThat(places(node, Subject.tag("sale"), DATED, 5)).containsExactly("d 1", "c 1", "b 1", "a 1");
    }

    @Test
    void searchThatIsCutShortSaysSo() {
        Node node = start();
        node.visit(node.create("link"), GERMAN);
        // The first page has more links than a search looks at. All but one were visited on other days only.
        List<RankedLink> many = IntStream.range(0, 30_000)
                .mapToObj(i ->
                        i == 0 ? new RankedLink(new Code("link"), 1, 1) : new RankedLink(new Code("idle" + i), 1, 0))
                .toList();
        AtomicBoolean first = new AtomicBoolean(true);
        node.faults()
                .onReply("StatsRepository.ranking", reply -> first.getAndSet(false) ? new Page<>(many, "more") : reply);

        TopLinks top = node.statistics().topLinks(Subject.service(), DATED, 3).figures();

        assertThat(top.complete()).isFalse();
        assertThat(top.places()).extracting(TopLinks.Place::visitors).containsExactly(1L);
    }
}
