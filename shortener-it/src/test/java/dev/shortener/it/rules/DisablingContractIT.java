package dev.shortener.it.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.it.backend.Site;
import dev.shortener.link.BulkEdit;
import dev.shortener.link.Change;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.ItemResult;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.Target;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.Intake;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import java.util.List;
import org.junit.jupiter.api.Test;

class DisablingContractIT extends RuleContract {
    private static final LinkOptions STOP = options().disabled(true);
    private static final LinkOptions RESUME = options().disabled(false);

    @Test
    void disabledLinkStopsOnEveryInstanceCountsNothingAndKeepsAllElse() {
        Code code = create(options().title("Kept")).code();
        assertThat(follow(code)).isEqualTo(to(URL));

        assertThat(one.links().edit(code, STOP).state()).isEqualTo(Link.State.DISABLED);
        assertThat(follow(code)).isEqualTo(UNKNOWN);
        assertThat(two.visit(code, Visitor.bot())).isEqualTo(UNKNOWN);

        Link resumed = one.links().edit(code, RESUME);
        assertThat(resumed.visitors()).isOne();
        assertThat(resumed.title()).isEqualTo("Kept");
        assertThat(follow(code)).isEqualTo(to(URL));
        assertThat(two.links().history(code))
                .map(Change::field)
                .containsExactly(LinkField.DISABLED, LinkField.DISABLED);
    }

    @Test
    void disabledLinkAsksForNoPasswordAndSendsNobodyToItsFallback() {
        Code guarded = create(STOP.password("sesame")).code();
        LinkOptions fallback = options().fallbackUrl(URL + "/over");
        Code expired = create(fallback.expireAfter(HOUR)).code();
        Code usedUp = create(fallback.maxVisits(1)).code();
        follow(usedUp);
        clock.advance(HOUR);
        assertThat(List.of(follow(expired), follow(usedUp)))
                .containsOnly(new Resolution.NotFound(Resolution.Reason.ENDED, URL + "/over"));

        one.links().editAll(List.of(expired, usedUp), BulkEdit.none().disabled(true));

        assertThat(List.of(follow(guarded), follow(expired), follow(usedUp))).containsExactly(UNKNOWN, ENDED, UNKNOWN);
    }

    @Test
    void disabledLinkForwardsNothingAndItsPathsDoNotFallToAShorterOne() {
        LinkRequest forwarding = LinkRequest.of(URL, options().forwardPath(true));
        one.links().create(forwarding.withCode("docs"));
        Code inner = one.links().create(forwarding.withCode("docs/old")).code();
        assertThat(follow("docs/old/a")).isEqualTo(to(URL + "/a"));

        one.links().edit(inner, STOP);

        assertThat(follow("docs/old/a")).isEqualTo(UNKNOWN);
        assertThat(follow("docs/new")).isEqualTo(to(URL + "/new"));
    }

    @Test
    void infoShowsItsTargetOnlyToThoseWhoMayReadIt() {
        Code code = one.links(MAKER).create(LinkRequest.of(URL, STOP)).code();

        assertThat(two.links(Caller.NOBODY).info(code).orElseThrow().target()).isNull();
        assertThat(two.links(MAKER).info(code).orElseThrow().target()).isEqualTo(new Target(URL));
    }

    @Test
    void ownerUndoesItsOwnDisablingAlsoAfterAnAdminsOtherEdit() {
        Code code = one.links(MAKER).create(LinkRequest.of(URL)).code();
        one.links(MAKER).edit(code, STOP);
        one.links().editAll(List.of(code), BulkEdit.none().addTags(List.of("seen")));

        assertThat(two.links(MAKER).edit(code, RESUME).state()).isEqualTo(Link.State.ACTIVE);
    }

    @Test
    void whatAnAdminDisabledIsClosedToTheKeyAndTheTokenUntilAnAdminEnablesIt() {
        CreatedLink link = one.links(MAKER)
                .create(LinkRequest.of(URL, STOP.forwardPath(true)).withCode("docs"));
        Code code = link.code();
        Caller token = new Caller.TokenHolder(link.deleteToken());
        one.links().edit(code, STOP);
        one.links().edit(code, options().title("Under review"));

        for (Links owner : List.of(two.links(MAKER), two.links(token))) {
            assertThat(owner.get(code).state()).isEqualTo(Link.State.DISABLED);
            assertThat(owner.mayChange(code)).isFalse();
            assertRefused(Problem.FORBIDDEN, () -> owner.edit(code, RESUME));
            assertRefused(Problem.FORBIDDEN, () -> owner.delete(code));
            assertThat(owner.editAll(List.of(code), BulkEdit.none().disabled(false)))
                    .hasOnlyElementsOfType(ItemResult.Refused.class);
        }
        assertRefused(Problem.FORBIDDEN, () -> two.delete(link.deleteToken()));
        assertRefused(Problem.FORBIDDEN, () -> two.links(MAKER).create(custom("docs/below")));

        one.links().edit(code, RESUME);
        assertThat(two.links(MAKER).mayChange(code)).isTrue();
        assertThat(two.links(token).mayChange(code)).isTrue();
    }

    @Test
    void backupKeepsThatALinkIsDisabledAndByWhom() {
        Code byOwner = one.links(MAKER).create(LinkRequest.of(URL, STOP)).code();
        Code byAdmin = one.links(MAKER).create(LinkRequest.of(URL)).code();
        one.links().edit(byAdmin, STOP);
        assertThat(one.transfer().fitsFirstFormat()).isFalse();

        try (Site other = backend.newSite();
                Shortener copy = Shortener.builder()
                        .baseUrl("https://sho.example")
                        .store(other.open())
                        .clock(clock)
                        .build()) {
            Intake<BackupEntry> restore = copy.transfer().restore(false, ImportListener.NONE);
            one.transfer().backup().forEachRemaining(entry -> restore.add(1, entry));
            assertThat(restore.finish().problems()).isEmpty();

            Links owner = copy.links(MAKER);
            assertThat(owner.list(LinkQuery.all().withFilter(LinkFilter.NONE.withState(Link.State.DISABLED)))
                            .links())
                    .map(Link::code)
                    .containsExactly(byAdmin, byOwner);
            assertThat(owner.mayChange(byOwner)).isTrue();
            assertThat(owner.mayChange(byAdmin)).isFalse();
        }
    }
}
