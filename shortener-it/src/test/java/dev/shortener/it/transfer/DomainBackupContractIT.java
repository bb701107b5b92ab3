package dev.shortener.it.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.Condition;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import dev.shortener.stats.Subject;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Domains, the links on them and the routing fields, through a backup. */
class DomainBackupContractIT extends TransferContract {
    private static final Domain BRAND =
            Domain.of("https://brand.example/go").withRootUrl(URL + "/home").withNotFoundUrl(URL + "/lost");
    private static final Code SALE = new Code("sale", BRAND.name());
    private static final LinkOptions ROUTED = LinkOptions.none()
            .tags(List.of("ads"))
            .rules(List.of(new Rule("Käufer", Condition.of(Trait.COUNTRY, "DE"), URL + "/de")))
            .split(List.of(new Variant("a", URL + "/a", 7), new Variant("b", URL + "/b", 3)))
            .forwardPath(true)
            .fallbackUrl(URL + "/over");

    @Test
    void everythingSurvivesTheWayInAndOutAndIsServedAtOnce() {
        Shortener source = elsewhere();
        CreatedLink sale = fill(source);

        ImportReport report = restore(here, backupOf(source));
        assertThat(here.domains().list()).isEqualTo(source.domains().list());
        Shortener third = elsewhere();
        restore(third, backupOf(here));

        assertThat(report.problems()).isEmpty();
        assertThat(report.notes()).contains("Domains that come with the backup: 1.");
        assertThat(contentsOf(here)).isEqualTo(contentsOf(source));
        assertThat(contentsOf(third)).isEqualTo(contentsOf(source));
        assertThat(here.statistics().breakdowns(Subject.link(SALE)))
                .isEqualTo(source.statistics().breakdowns(Subject.link(SALE)));
        assertThat(visitFrom(here, "DE")).isEqualTo(to(URL + "/de"));
        assertThat(follow(here, "sale")).isEqualTo(to(URL));
        here.delete(sale.deleteToken());
        assertThat(here.info(SALE)).isEmpty();
        assertThat(here.info(new Code("sale"))).isPresent();
    }

    @Test
    void storeInUseKeepsItsDomainAndAddsNoVariantsToItsTotals() {
        Shortener source = elsewhere();
        fill(source);
        Domain mine = here.domains().add(BRAND.withRootUrl(null));
        here.shorten(URL);

        ImportReport report = restore(here, backupOf(source));

        assertThat(report.imported()).isEqualTo(3);
        assertThat(report.notes()).anyMatch(note -> note.contains("other redirects, which stay: 1."));
        assertThat(here.domains().find(BRAND.name())).contains(mine);
        assertThat(here.statistics().summary().visitors()).isEqualTo(3);
        assertThat(restore(elsewhere(), backupOf(here)).problems()).isEmpty();
    }

    @Test
    void dryRunTellsTheSameAndRegistersNothing() {
        Shortener source = elsewhere();
        fill(source);
        List<BackupEntry> backup = backupOf(source);

        ImportReport dry = feed(here.transfer().restore(true, ImportListener.NONE), backup);

        assertThat(here.domains().find(BRAND.name())).isEmpty();
        assertThat(dry).usingRecursiveComparison().ignoringFields("dryRun").isEqualTo(restore(here, backup));
    }

    @Test
    void secondRunBringsBackNoDomainThatWasRemoved() {
        Shortener source = elsewhere();
        fill(source);
        List<BackupEntry> backup = backupOf(source);
        restore(here, backup);
        here.links().deleteAll(List.of(SALE, new Code("文/🎉.pdf", BRAND.name())));
        here.domains().remove(BRAND.name());

        assertThat(restore(here, backup).problems()).isEmpty();

        assertThat(here.domains().list()).hasSize(1);
        assertThat(restore(elsewhere(), backupOf(here)).problems())
                .as("its tombstones outlast it")
                .isEmpty();
    }

    /** Leaves three links with three visitors, and a tombstone on the domain. */
    private static CreatedLink fill(Shortener shortener) {
        shortener.domains().add(BRAND);
        shortener.links().create(LinkRequest.of(URL).withCode("sale"));
        shortener.links().create(onBrand("文/🎉.pdf", LinkOptions.none().confirm(true)));
        shortener
                .links()
                .delete(shortener
                        .links()
                        .create(onBrand("gone", LinkOptions.none()))
                        .code());
        CreatedLink sale = shortener.links().create(onBrand("sale", LinkOptions.none()));
        shortener.links().edit(SALE, ROUTED);
        List.of("DE", "DE", "FR").forEach(country -> visitFrom(shortener, country));
        return sale;
    }

    private static LinkRequest onBrand(String code, LinkOptions options) {
        return LinkRequest.of(URL + "/brand", options).withCode(code).onDomain(BRAND.name());
    }

    private static Resolution visitFrom(Shortener shortener, String country) {
        Visitor visitor = Visitor.person().address("192.0.2.1").country(country).build();
        return shortener.visit(Visit.of("sale", visitor).onDomain(BRAND.name()));
    }
}
