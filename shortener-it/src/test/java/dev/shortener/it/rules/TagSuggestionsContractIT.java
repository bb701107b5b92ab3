package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Problem;
import dev.shortener.access.Caller;
import dev.shortener.domain.Domain;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TagSuggestionsContractIT extends RuleContract {
    @Test
    void tagsThatBeginWithTheTextComeFirstWhateverTheirCaseAndAccents() {
        one.domains().add(Domain.of("https://summer.example"));
        one.links()
                .create(LinkRequest.of(URL, tagged("Résumé", "summer", "SUMMIT", "winter"))
                        .onDomain("summer.example"));

        assertThat(two.links().suggestTags(" sUm")).containsExactly("summer", "SUMMIT", "Résumé");
        assertThat(two.links().suggestTags("")).containsExactly("Résumé", "summer", "SUMMIT", "winter");
        assertThat(two.links().suggestTags("s\u0000")).isEmpty();
    }

    @Test
    void keyThatOnlyCreatesGetsItsOwnTagsAndACallerWithoutAKeyNone() {
        one.links(MAKER).create(LinkRequest.of(URL, tagged("Spring", "other")));
        one.links(STRANGER).create(LinkRequest.of(URL, tagged("spring-secret")));

        assertThat(two.links(MAKER).suggestTags("spr")).containsExactly("Spring");
        assertThat(two.links(MAKER).suggestTags("")).containsExactly("other", "Spring");
        assertRefused(Problem.UNAUTHORIZED, () -> two.links(Caller.NOBODY).suggestTags("spr"));
        assertRefused(Problem.UNAUTHORIZED, () -> two.links(Caller.NOBODY).sum(LinkQuery.all()));
    }

    @Test
    void beginningsAreFoundInAnyCaseBehindAThousandOtherTags() {
        one.links()
                .createAll(
                        IntStream.range(0, 51)
                                .mapToObj(link -> IntStream.range(0, 20)
                                        .mapToObj(tag -> "A" + link + "-" + tag)
                                        .toArray(String[]::new))
                                .map(tags -> LinkRequest.of(URL, tagged(tags)))
                                .toList(),
                        null);
        create(tagged("zebra", "ZEBU", "zEbra crossing", "zed", "Ωμέγα", "😀 day"));

        assertThat(two.links().suggestTags("Zeb")).containsExactly("zebra", "zEbra crossing", "ZEBU");
        assertThat(two.links().suggestTags("ωμ")).containsExactly("Ωμέγα");
        assertThat(two.links().suggestTags("😀 D")).containsExactly("😀 day");
        assertThat(two.links().suggestTags("a9")).hasSize(20).allMatch(tag -> tag.startsWith("A9-"));
    }

    private static LinkOptions tagged(String... tags) {
        return options().tags(List.of(tags));
    }
}
