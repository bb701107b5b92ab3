package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.ItemResult;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reads end early where links are long, and lose none of them for it. */
class LongLinkRulesContractIT extends RuleContract {
    private static final int LINKS = 80;
    private static final int FITTING = 63;

    @Test
    void readsOfLongLinksAreBoundedAndMissNothing() {
        List<Link> links = one
                .links()
                .createAll(
                        IntStream.range(0, LINKS)
                                .mapToObj(i -> LinkRequest.of(URL + i + "a".repeat(32_000)))
                                .toList(),
                        null)
                .stream()
                .map(result -> ((ItemResult.Done<CreatedLink>) result).value().link())
                .toList();

        everyVisitInACrowdFindsItsOwnLink(links);
        pagesEndEarlyAndGoOn(links);
        assertThat(one.statistics().mostViewed(1000)).hasSize(FITTING).allMatch(link -> link.visitors() == 2);
    }

    private void everyVisitInACrowdFindsItsOwnLink(List<Link> links) {
        List<CompletableFuture<Resolution>> visits = IntStream.range(0, 2 * LINKS)
                .mapToObj(
                        i -> two.visitAsync(Visit.of(links.get(i % LINKS).code().value(), PERSON)))
                .toList();

        for (int i = 0; i < visits.size(); i++) {
            assertThat(visits.get(i).join())
                    .isEqualTo(to(links.get(i % LINKS).target().value()));
        }
    }

    private void pagesEndEarlyAndGoOn(List<Link> links) {
        LinkQuery query = LinkQuery.all().withLimit(1000);
        LinkPage first = one.links().list(query);
        LinkPage second = one.links().list(query.withCursor(first.next()));

        List<Code> listed = new ArrayList<>();
        List.of(first, second).forEach(page -> page.links().forEach(link -> listed.add(0, link.code())));
        assertThat(first.links()).hasSize(FITTING);
        assertThat(second.next()).isNull();
        assertThat(listed).isEqualTo(links.stream().map(Link::code).toList());
    }
}
