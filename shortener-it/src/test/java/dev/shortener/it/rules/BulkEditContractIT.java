package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Problem;
import dev.shortener.code.Code;
import dev.shortener.link.BulkEdit;
import dev.shortener.link.Change;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.ItemResult;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.LinkSum;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BulkEditContractIT extends RuleContract {
    private static final BulkEdit TO_STRANGER = BulkEdit.none().creator("stranger");

    @Test
    void tagsAreAddedAndRemovedAndAllElseStays() {
        Code code = create(options().title("Kept").tags(List.of("old", "both")).maxVisits(5))
                .code();
        BulkEdit edit = BulkEdit.none().addTags(List.of("both", "new")).removeTags(List.of("old", "absent"));

        assertThat(outcomes(one.links().editAll(List.of(code, code), edit))).containsExactly("done", "done");

        Link link = two.links().get(code);
        assertThat(link.tags()).containsExactly("both", "new");
        assertThat(link.title()).isEqualTo("Kept");
        assertThat(link.maxVisits()).isEqualTo(5);
        assertThat(two.links().history(code)).map(Change::field).containsExactly(LinkField.TAGS);
    }

    @Test
    void eachLinkIsAnsweredInOrderAndARefusalStopsNoOther() {
        List<String> twenty = IntStream.range(0, 20).mapToObj(i -> "t" + i).toList();
        Code full = one.links(MAKER)
                .create(LinkRequest.of(URL, options().tags(twenty)))
                .code();
        Code theirs = one.links(STRANGER).create(LinkRequest.of(URL)).code();
        Code mine = one.links(MAKER).create(LinkRequest.of(URL)).code();
        List<Code> codes = List.of(full, theirs, new Code("absent"), mine.on("unknown.example"), mine);

        assertThat(outcomes(two.links(MAKER).editAll(codes, BulkEdit.none().addTags(List.of("new")))))
                .containsExactly("invalid-request", "forbidden", "not-found", "unknown-domain", "done");
        assertThat(one.links().list(LinkQuery.all().withTag("new")).links())
                .map(Link::code)
                .containsExactly(mine);
    }

    @Test
    void editsAtTheSameTimeLoseNoTag() {
        Code code = create(options()).code();

        race(
                6,
                thread -> either(thread)
                        .links()
                        .editAll(List.of(code), BulkEdit.none().addTags(List.of("t" + thread))));

        assertThat(one.links().get(code).tags()).containsExactlyInAnyOrder("t0", "t1", "t2", "t3", "t4", "t5");
    }

    @Test
    void onlyAnAdminHandsOverAndTheLinkThenLeavesItsMakerAndItsToken() {
        CreatedLink link = one.links(MAKER).create(LinkRequest.of(URL));
        List<Code> codes = List.of(link.code());
        follow(link.code());
        assertRefused(Problem.FORBIDDEN, () -> one.links(MAKER).editAll(codes, TO_STRANGER));

        one.links().editAll(codes, TO_STRANGER);

        assertThat(two.links(STRANGER).sum(LinkQuery.all())).isEqualTo(new LinkSum(1, 1, 1, true));
        assertThat(two.links(STRANGER).mayChange(link.code())).isTrue();
        assertThat(two.links(MAKER).sum(LinkQuery.all())).isEqualTo(new LinkSum(0, 0, 0, true));
        assertRefused(Problem.FORBIDDEN, () -> two.links(MAKER).get(link.code()));
        assertRefused(Problem.UNKNOWN_TOKEN, () -> two.delete(link.deleteToken()));
        assertThat(follow(link.code())).isEqualTo(to(URL));
    }

    @Test
    void handingALinkToItsOwnerKeepsItsToken() {
        CreatedLink link = one.links(STRANGER).create(LinkRequest.of(URL));

        one.links().editAll(List.of(link.code()), TO_STRANGER);
        two.delete(link.deleteToken());

        assertThat(follow(link.code())).isEqualTo(UNKNOWN);
    }

    @Test
    void repeatedCreateDoesNotShowTheMakerALinkThatWasHandedOver() {
        Code generated = one.links(MAKER).create(LinkRequest.of(URL), "first").code();
        Code chosen = one.links(MAKER).create(custom("chosen"), "second").code();
        one.links().editAll(List.of(generated, chosen), TO_STRANGER);

        assertThat(two.links(MAKER).create(LinkRequest.of(URL), "first").code()).isNotEqualTo(generated);
        assertRefused(Problem.CODE_TAKEN, () -> two.links(MAKER).create(custom("chosen"), "second"));
    }

    private static List<String> outcomes(List<ItemResult<Code>> results) {
        return results.stream()
                .map(result -> result instanceof ItemResult.Refused<?> refused
                        ? refused.problem().code()
                        : result.getClass().getSimpleName().toLowerCase(Locale.ROOT))
                .toList();
    }
}
