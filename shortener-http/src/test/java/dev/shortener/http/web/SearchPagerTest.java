package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.memory.MemoryStore;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class SearchPagerTest {
    @Test
    void followsEmptyPagesToAnOldMatch() {
        try (MemoryStore store = MemoryStore.create();
                Shortener shortener = Shortener.builder()
                        .baseUrl("https://sho.rt")
                        .store(store)
                        .build()) {
            Code needle = shortener.shorten("https://example.com/needle").code();
            for (int i = 0; i < 6; i++) {
                shortener.links().createAll(Collections.nCopies(1000, LinkRequest.of("https://example.com/hay")), null);
            }
            LinkQuery query = LinkQuery.all().withText("needle");
            assertThat(shortener.links().list(query).links()).isEmpty();

            LinkPage page = SearchPager.fill(shortener.links(), query);

            assertThat(page.links()).extracting(Link::code).containsExactly(needle);
            assertThat(page.next()).isNull();
        }
    }
}
