package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecentLinksTest {
    @Test
    void longCodesDisplaceOlderLinksBeforeTheCookiesOutgrowAHeader() {
        Cookies cookies = new Cookies(List.of(), new Urls("https://example.com", ""));
        RecentLinks recent = new RecentLinks(cookies);
        List<Code> codes = IntStream.range(0, 10)
                .mapToObj(i -> new Code("語".repeat(250) + i, "go.example.com"))
                .toList();

        codes.forEach(code -> recent.add(code, Optional.empty()));

        assertThat(cookies.all().toString()).hasSizeLessThan(4096);
        assertThat(recent.all()).extracting(RecentLinks.Entry::code).contains(codes.get(9));
    }
}
