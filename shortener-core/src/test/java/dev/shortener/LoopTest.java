package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoopTest extends LibraryCase {
    private static final Code LOOP = new Code("loop");

    private final Shortener shortener = start();

    @ParameterizedTest
    @CsvSource({
        "https://www.sho.example/loop, http://www.sho.example/loop",
        "https://WWW.sho.example.:443/a/../%6Coop#top, http://www.sho.example/loop",
        "https://user@www.sho.example/LOOP/, http://www.sho.example:443/LOOP/",
        "https://www.sho.example/loop?&a=1, http://www.sho.example/loop?b=2",
        "http://bücher.example:8001/go/loop, http://xn--bcher-kva.example:8001/go/loop"
    })
    void linkBackToWhatWasAskedForIsRefusedAndNotCounted(String target, String asked) {
        create(target);

        assertRefused(Problem.NOT_FOUND, "back to itself", () -> visit(asked));
        assertThat(shortener.links().get(LOOP).visitors()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "https://www.sho.example/loop, http://sho.example/loop",
        "https://www.sho.example:8443/loop, http://www.sho.example/loop",
        "https://www.sho.example/loop, http://www.sho.example/go/loop",
        "https://www.sho.example/loop/more, http://www.sho.example/loop",
        "https://www.sho.example/loop, http://no host/loop"
    })
    void sameCodeElsewhereIsAnOrdinaryTarget(String target, String asked) {
        create(target);

        assertThat(visit(asked)).isInstanceOf(Resolution.Redirect.class);
    }

    @Test
    void linkThatAnotherInstanceHasRepairedWorksAtOnce() {
        create("https://www.sho.example/loop");
        assertRefused(Problem.NOT_FOUND, "back to itself", () -> visit("https://www.sho.example/loop"));

        start().links().edit(LOOP, LinkOptions.none().target(URL));

        assertThat(visit("https://www.sho.example/loop")).isEqualTo(REDIRECT);
    }

    private void create(String target) {
        shortener
                .links()
                .create(LinkRequest.of(target, LinkOptions.none().forwardQuery(true))
                        .withCode("loop"));
    }

    private Resolution visit(String asked) {
        return shortener.visit(Visit.of("loop", PERSON).withUrl(asked));
    }
}
