package dev.shortener.it.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.stats.Summary;
import dev.shortener.store.Store;
import dev.shortener.store.memory.MemoryStore;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.RowProblem;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BackupContractIT extends TransferContract {
    private static final Duration HOUR = Duration.ofHours(1);

    /** What a user kept from making the links. */
    private record Receipts(CreatedKey key, CreatedLink edited, CreatedLink expired, CreatedLink reusable) {}

    @Test
    void everythingSurvivesTheWayInAndOut() {
        Shortener source = elsewhere();
        Receipts made = fill(source);
        source.links()
                .create(LinkRequest.of(URL, LinkOptions.none().password("sesame"))
                        .withCode("secret"));
        source.links().createAll(Collections.nCopies(300, LinkRequest.of(URL)), null);

        assertThat(restore(here, backupOf(source)).problems()).isEmpty();
        Shortener third = elsewhere();
        restore(third, backupOf(here));

        assertThat(contentsOf(here)).isEqualTo(contentsOf(source));
        assertThat(contentsOf(third)).isEqualTo(contentsOf(source));
        assertThat(here.statistics().summary()).isEqualTo(source.statistics().summary());
        assertThat(here.statistics().mostViewed(5))
                .isEqualTo(source.statistics().mostViewed(5));
        assertThat(here.links(here.credentials().authenticate(made.key().secret()))
                        .history(made.edited().code()))
                .hasSize(1);
        assertThat(follow(here, "once")).isInstanceOf(Resolution.NotFound.class);
        assertThat(follow(here, "secret")).isEqualTo(new Resolution.PasswordRequired(false));
        assertThat(here.links().create(LinkRequest.of(URL).reusing()).code())
                .isEqualTo(made.reusable().code());
        assertThatThrownBy(() -> here.delete(made.expired().deleteToken())).hasMessageContaining("already expired");
        here.delete(made.edited().deleteToken());
    }

    @Test
    void newCodesGoOnWhereTheSourcesLeftOffAndAReturningVisitorCountsOnceMore() {
        Store sourceStore = MemoryStore.create();
        Shortener source = start(builder -> builder.store(sourceStore));
        CreatedLink link = source.shorten(URL);
        follow(source, link.code().value());

        restore(here, backupOf(source));
        follow(here, link.code().value());

        assertThat(here.shorten(URL).code())
                .isEqualTo(start(builder -> builder.store(sourceStore))
                        .shorten(URL)
                        .code());
        assertThat(here.info(link.code()).orElseThrow().uniqueVisitors()).isEqualTo(2);
    }

    @Test
    void cutShortRestoreIsMendedByAFreshBackupAndASecondRunChangesNothing() {
        Shortener source = elsewhere();
        fill(source);
        List<BackupEntry> first = backupOf(source);
        for (int length : List.of(4, first.size() - 1)) {
            assertThatThrownBy(() -> restore(here, first.subList(0, length))).hasMessageContaining("cut short");
        }

        List<BackupEntry> fresh = backupOf(source);
        restore(here, fresh);
        ImportReport again = restore(here, fresh);

        assertThat(again.imported()).isZero();
        assertThat(again.problems()).isEmpty();
        assertThat(contentsOf(here)).isEqualTo(contentsOf(source));
    }

    @Test
    void secondRunBringsBackNoRevokedKeyAndNoDeletedLink() {
        Shortener source = elsewhere();
        Receipts made = fill(source);
        List<BackupEntry> backup = backupOf(source);
        restore(here, backup);

        here.keys().revoke(made.key().key().id());
        Code deleted = here.links().list(LinkQuery.all()).links().get(0).code();
        here.links().delete(deleted);
        ImportReport report = restore(here, backup);

        assertThat(List.of(report.imported(), report.unchanged())).containsExactly(0L, 3L);
        assertThat(report.notes()).anyMatch(note -> note.endsWith("does not bring back: 1."));
        assertThat(here.keys().list()).isEmpty();
        assertThat(here.links().list(LinkQuery.all()).links())
                .noneMatch(link -> link.code().equals(deleted));
    }

    @Test
    void secondRunBringsBackNoRemovedTag() {
        Shortener source = elsewhere();
        Code code = source.links()
                .create(LinkRequest.of(URL, LinkOptions.none().tags(List.of("ads"))))
                .code();
        follow(source, code.value());
        source.links().delete(code);
        List<BackupEntry> backup = backupOf(source);
        restore(here, backup);
        assertThat(store.stats().tags(null, 10)).hasSize(1);
        here.statistics().removeTag("ads");

        restore(here, backup);

        assertThat(store.stats().tags(null, 10)).isEmpty();
    }

    @Test
    void storeWithOnlyKeysOrAnEmptyBackupIsStillEmpty() {
        here.keys().create("Mine", Role.ADMIN);
        restore(here, backupOf(elsewhere()));
        Shortener source = elsewhere();
        fill(source);

        restore(here, backupOf(source));

        assertThat(here.statistics().summary()).isEqualTo(source.statistics().summary());
        assertThat(here.keys().list()).hasSize(2);
    }

    @Test
    void storeInUseKeepsItsSecretAndLinksAndAddsOnlyTheNewLinksCounts() {
        Shortener source = elsewhere();
        fill(source);
        here.links().create(LinkRequest.of(URL + "/mine").withCode("once"));
        Optional<String> secret = store.meta().get("secret");

        restore(here, backupOf(source));
        ImportReport report = restore(here, backupOf(source));

        assertThat(report.problems()).extracting(RowProblem::problem).containsExactly(Problem.CODE_TAKEN);
        assertThat(report.notes()).anyMatch(note -> note.contains("keeps its own secret"));
        assertThat(store.meta().get("secret")).isPresent().isEqualTo(secret);
        assertThat(here.statistics().summary())
                .extracting(Summary::visitors, Summary::links)
                .containsExactly(2L, 4L);
        assertThat(follow(here, "once")).isEqualTo(to(URL + "/mine"));
    }

    @Test
    void dryRunReportsTheSameAndChangesNothing() {
        Shortener source = elsewhere();
        fill(source);
        Set<Object> before = contentsOf(here);

        ImportReport dry = feed(here.transfer().restore(true, ImportListener.NONE), backupOf(source));

        assertThat(contentsOf(here)).isEqualTo(before);
        assertThat(dry).usingRecursiveComparison().ignoringFields("dryRun").isEqualTo(restore(here, backupOf(source)));
    }

    @Test
    void linkThatTodaysSettingsRefuseIsKeptAndOneThatHasExpiredLeavesItsTombstone() {
        Shortener source = elsewhere();
        CreatedLink blocked = source.shorten(URL);
        CreatedLink brief =
                source.links().create(LinkRequest.of(URL, LinkOptions.none().expireAfter(HOUR)));
        List<BackupEntry> backup = backupOf(source);
        clock.advance(HOUR);
        Shortener strict = start(builder -> builder.store(store).blockedHosts(List.of("example.com")));

        ImportReport report = restore(strict, backup);

        assertThat(report.notes()).anyMatch(note -> note.endsWith("would refuse their target or code: 1."));
        assertThat(strict.links().get(blocked.code()).state()).isEqualTo(Link.State.BLOCKED);
        assertThatThrownBy(() -> strict.delete(brief.deleteToken())).hasMessageContaining("already expired");
    }

    /** Leaves four links with three visitors, and two tombstones. */
    private Receipts fill(Shortener shortener) {
        CreatedKey key = shortener.keys().create("Shop", Role.CREATE);
        Links links = shortener.links(shortener.credentials().authenticate(key.secret()));
        LinkOptions tagged = LinkOptions.none().tags(List.of("ads", "été"));
        CreatedLink edited =
                links.create(LinkRequest.of(URL, tagged.title("Menu").forwardQuery(true)));
        links.edit(edited.code(), LinkOptions.none().target(URL + "/new"));
        CreatedLink expired =
                links.create(LinkRequest.of(URL, LinkOptions.none().expireAfter(HOUR)));
        links.create(LinkRequest.of(URL, LinkOptions.none().expireAfter(HOUR).keepStats(true)));
        links.create(LinkRequest.of(URL, LinkOptions.none().maxVisits(1L)).withCode("once"));
        links.create(LinkRequest.of(URL, tagged).withCode("deleted"));
        Stream.of(edited.code().value(), "once", "deleted").forEach(code -> follow(shortener, code));
        links.delete(new Code("deleted"));
        clock.advance(Duration.ofDays(1));
        follow(shortener, edited.code().value());
        shortener.visit(edited.code(), Visitor.bot());
        return new Receipts(
                key,
                edited,
                expired,
                shortener.links().create(LinkRequest.of(URL).reusing()));
    }
}
