package dev.shortener.it.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.LinkOptions;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Facet;
import dev.shortener.stats.Report;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TagCount;
import dev.shortener.store.Scope;
import dev.shortener.visit.Visitor;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What bounds the detail: a day's combinations, its age and the budget. Totals hold through all of them. */
class DetailLimitContractIT extends ReportContract {
    private static final Subject TAG = Subject.tag("sale");

    @Test
    void fullDayGivesUpItsRarestReferrersFirst() {
        Node node = start();
        Code code = node.create("link");
        node.visit(code, 5, number -> referred(-1));
        node.visit(code, 1500, ReportContract::referred);

        Breakdowns day = dated(node, Subject.link(code));

        assertThat(day.countries()).containsOnly(entry("DE", 1505L));
        assertThat(day.browsers()).containsOnly(entry("Safari", 1505L));
        assertThat(day.referrers()).containsEntry("site--1.example", 5L).doesNotContainKey(Visitor.UNKNOWN);
        assertThat(storedDetail(Scope.link(code))).isLessThan(1000 * 25 + 2048);
        assertThat(node.statistics()
                        .breakdowns(Subject.link(code), DATED.where(Facet.REFERRER, "Other"))
                        .figures()
                        .visitors())
                .isBetween(400L, 502L);
    }

    @Test
    void dayThatIsStillFullGivesUpTheOtherNamesButNoVisitorOrBot() {
        Node node = start();
        Code code = node.create("link");
        node.visit(code, Visitor.bot());
        node.visit(
                code,
                1500,
                number -> Visitor.person()
                        .browser("Browser " + number)
                        .country("DE")
                        .build());

        Breakdowns day = dated(node, Subject.link(code));

        assertThat(day.visitors()).isEqualTo(1500);
        assertThat(day.bots()).isEqualTo(1);
        assertThat(day.countries()).containsOnlyKeys("DE", "Other");
        assertThat(day.countries().get("DE")).isBetween(990L, 1150L);
    }

    @Test
    void oldDetailIsDeletedAndItsVisitorsBecomeUnknown() {
        Node node = start(store, builder -> builder.reportDays(3));
        Code quiet = node.create("quiet", "sale");
        Code busy = node.create("busy", "sale");
        node.visit(quiet, GERMAN);
        node.visit(busy, 900, ReportContract::referred);
        passDays(2);
        node.visit(busy, FRENCH);
        assertThat(dated(node, TAG).countries()).containsOnly(entry("DE", 901L), entry("FR", 1L));

        passDays(1);

        assertThat(dated(node, TAG).countries()).containsOnly(entry(Visitor.UNKNOWN, 901L), entry("FR", 1L));
        assertThat(node.statistics().breakdowns(TAG, DATED).detailSince()).isEqualTo(today().minusDays(1));
        assertThat(node.statistics().breakdowns(TAG).countries()).containsOnly(entry("DE", 901L), entry("FR", 1L));
        waitUntil(() -> storedDetail(Scope.link(quiet)) == 0
                && Stream.of(Scope.link(busy), Scope.tag("sale"), Scope.SERVICE)
                        .allMatch(scope -> storedDetail(scope) < 40));
        assertThat(dated(node, Subject.link(busy)).countries())
                .containsOnly(entry(Visitor.UNKNOWN, 900L), entry("FR", 1L));
    }

    @Test
    void zeroDaysKeepNoDetailButEveryTotal() {
        Node node = start(store, builder -> builder.reportDays(0));
        Code code = node.create("link");
        node.visit(code, GERMAN);

        Report<Breakdowns> report = start().statistics().breakdowns(Subject.link(code), DATED);

        assertThat(report.detailSince()).isNull();
        assertThat(report.figures().countries()).containsOnly(entry(Visitor.UNKNOWN, 1L));
        assertThat(node.statistics().breakdowns(Subject.link(code)).countries()).containsOnly(entry("DE", 1L));
        assertThat(places(node, Subject.service(), DATED, 5)).containsExactly("link 1");
        assertThat(storedDetail(Scope.link(code)) + storedDetail(Scope.SERVICE)).isZero();
    }

    @Test
    void visitsPastTheBudgetAreUnknownUntilTheNextDay() {
        Node node = start(store, builder -> builder.reportMegabytes(1));
        Code code = node.create("link");
        node.visit(
                code,
                500,
                number -> Visitor.person().referrer(number + "x".repeat(90)).build());
        assertThat(node.statistics().summary().visitors()).isEqualTo(500);

        node.visit(code, GERMAN);
        assertThat(dated(node, Subject.link(code)).countries()).containsOnly(entry(Visitor.UNKNOWN, 501L));
        passDays(1);
        node.visit(code, FRENCH);

        assertThat(dated(node, Subject.link(code)).countries())
                .containsOnly(entry(Visitor.UNKNOWN, 501L), entry("FR", 1L));
        assertThat(node.statistics().breakdowns(Subject.link(code)).countries())
                .contains(entry("DE", 1L), entry("FR", 1L));
    }

    @Test
    void removedTagTakesItsDetailAndItsDomainsTotalsAlong() {
        Node node = start();
        node.shortener().domains().add(Domain.of("https://" + BRAND));
        LinkOptions tagged = LinkOptions.none().tags(List.of("sale"));
        Code code = node.create(new Code("link", BRAND), tagged);
        node.visit(code, 900, ReportContract::referred);
        node.links().delete(code);

        node.statistics().removeTag("sale");

        assertThat(storedDetail(Scope.tag("sale"))).isZero();
        assertThat(store.stats().tags(null, 10)).noneMatch(tag -> tag.tag().contains("sale"));
        node.visit(node.create(code, tagged), FRENCH);
        assertThat(dated(node, TAG).countries()).containsOnly(entry("FR", 1L));
        assertThat(node.statistics().tags(10, null, BRAND).tags()).containsExactly(new TagCount("sale", 1));
        assertThat(node.statistics()
                        .breakdowns(Subject.service(), ALL.onDomain(BRAND))
                        .figures()
                        .visitors())
                .isEqualTo(901);
    }
}
