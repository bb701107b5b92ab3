package dev.shortener.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.domain.Domain;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitorPagesTest {
    private static final Domain ROOT = Domain.ofDefault("https://sho.rt");
    private static final VisitorPages.Form FORM = new VisitorPages.Form("https://sho.rt/a", "1", "Direct");

    private final VisitorPages pages = new VisitorPages(ZoneOffset.UTC);

    @Test
    void markupInAProblemStaysText() {
        var problem = new HttpProblem(400, "<b>Bad</b>", "<script>alert(1)</script>", "invalid-request", 0);

        assertThat(pages.problem(ROOT, problem))
                .contains("&lt;b&gt;Bad", "&lt;script&gt;")
                .doesNotContain("<b>", "<script>");
    }

    @Test
    void passwordFormPostsToItsOwnAddressAndMayBeRedirectedAnywhere() {
        assertThat(pages.passwordForm(ROOT, FORM, false))
                .contains("method=\"post\"")
                .doesNotContain("action=", "aria-invalid", "Report this link");
        assertThat(pages.passwordForm(ROOT, FORM, true)).contains("That is not the password", "aria-invalid=\"true\"");
        assertThat(pages.headers().get("Content-Security-Policy")).doesNotContain("form-action");
    }

    @ParameterizedTest
    @CsvSource({"'',/ui/", "/,/ui/", "/go,/go/ui/", "/go/,/go/ui/"})
    void assetsAreUnderTheBasePath(String basePath, String start) {
        assertThat(pages.missing(Domain.ofDefault("https://sho.rt" + basePath)))
                .contains("href=\"" + start + "assets/base.css");
    }
}
