package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkRequest;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class TakedownContractIT extends RuleContract {
    private static final Duration PAST_THE_TOMBSTONE = Duration.ofDays(31);

    @Test
    void aKeyNeverGetsBackTheCodeOfALinkThatAnAdminDeleted() {
        one.links().delete(one.links(MAKER).create(custom("Prize")).code());

        assertRefused(Problem.CODE_TAKEN, () -> two.links(MAKER).create(custom("Prize")));
        clock.advance(PAST_THE_TOMBSTONE);
        assertRefused(Problem.CODE_TAKEN, () -> two.links(MAKER).create(custom("Prize")));
        assertRefused(Problem.CODE_TAKEN, () -> two.links(MAKER).create(custom("pRIZE"), "retry"));

        assertThat(follow("Prize")).isEqualTo(UNKNOWN);
        assertThat(two.links(STRANGER).create(custom("Prize")).code()).isEqualTo(new Code("Prize"));
    }

    @Test
    void aTakedownHoldsWithoutTombstones() {
        Shortener forgetful = start(builder -> builder.tombstoneTtl(Duration.ZERO));
        forgetful
                .links()
                .deleteAll(
                        List.of(forgetful.links(MAKER).create(custom("prize")).code()));

        assertRefused(Problem.CODE_TAKEN, () -> forgetful.links(MAKER).create(custom("prize")));
        assertThat(forgetful.links().create(custom("prize")).code()).isEqualTo(new Code("prize"));
    }

    @Test
    void aRepeatedCreateGetsAnotherCodeThanTheOneThatWasTakenDown() {
        Links maker = one.links(MAKER);
        List<Supplier<CreatedLink>> creates = List.of(
                () -> maker.create(LinkRequest.of(URL).reusing()),
                () -> maker.create(LinkRequest.of(URL), "retry"),
                () -> maker.createOnce(LinkRequest.of(URL), "n".repeat(22)));
        List<Code> takenDown =
                creates.stream().map(create -> create.get().code()).toList();
        takenDown.forEach(two.links()::delete);
        clock.advance(PAST_THE_TOMBSTONE);

        assertThat(creates.stream().map(create -> create.get().code())).doesNotContainAnyElementsOf(takenDown);
        assertThat(takenDown.stream().map(this::follow)).containsOnly(UNKNOWN);
    }

    @Test
    void aKeyKeepsTheCodesThatItOrItsTokensDeleted() {
        one.links(MAKER).delete(one.links(MAKER).create(custom("mine")).code());
        one.delete(two.links(MAKER).create(custom("mine")).deleteToken());

        two.links(MAKER).create(custom("mine"));

        assertThat(follow("mine")).isEqualTo(to(URL));
    }
}
