package dev.shortener.it.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shortener.link.Link;
import dev.shortener.link.LinkQuery;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Interval;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.stats.Summary;
import dev.shortener.stats.TagCount;
import dev.shortener.stats.Views;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks an instance for reports, and requires the model's answers. */
record Comparison(Model model, Dice dice, Node node) {

    void ofOneReport() {
        Subject subject = dice.of(subjects());
        switch (dice.below(8)) {
            case 0, 1, 2 -> breakdowns(subject, dice.filtered(dice.anyPeriod(model.today())));
            case 3 -> views(subject, dice.of(List.of(Interval.values())));
            case 4, 5 -> topLinks(subject instanceof Subject.OfLink ? Subject.service() : subject);
            case 6 -> tags(dice.domainOrAll());
            default -> linksAndSummary();
        }
    }

    /** Every subject in every kind of report, on an instance that can fold. */
    void ofEverything() {
        linksAndSummary();
        tags(null);
        Dice.DOMAINS.forEach(this::tags);
        Dice.DOMAINS.forEach(domain -> breakdowns(Subject.service(), ReportContract.DATED.onDomain(domain)));
        for (Subject subject : subjects()) {
            Breakdowns whole = node.statistics().breakdowns(subject);
            assertThat(lessUniques(whole)).as("%s", subject).isEqualTo(model.totals(subject, ReportQuery.all()));
            if (!(subject instanceof Subject.OfTag)) {
                assertThat(whole.uniqueVisitors())
                        .as("%s", subject)
                        .isCloseTo(model.uniqueVisitors(subject), within(2L));
            }
            breakdowns(subject, ReportContract.DATED);
            breakdowns(subject, dice.filtered(dice.anyPeriod(model.today())));
            views(subject, dice.of(List.of(Interval.values())));
            if (!(subject instanceof Subject.OfLink)) {
                topLinks(subject);
            }
        }
    }

    private List<Subject> subjects() {
        return Stream.of(
                        Stream.of(Subject.service()),
                        Dice.TAGS.stream().map(Subject::tag),
                        model.links().stream().map(link -> Subject.link(link.code)))
                .flatMap(Function.identity())
                .toList();
    }

    private void breakdowns(Subject subject, ReportQuery query) {
        Breakdowns given =
                lessUniques(node.statistics().breakdowns(subject, query).figures());
        if (query.hasDates() || !query.filters().isEmpty()) {
            assertThat(given).as("%s, %s", subject, query).isEqualTo(model.detail(subject, query));
        } else if (ReportContract.HOME.equals(query.domain()) && !(subject instanceof Subject.OfLink)) {
            // The default domain has no totals of its own, so it needs the detail once another domain has the subject.
            assertThat(given)
                    .as("%s, %s", subject, query)
                    .isIn(model.detail(subject, query), model.totals(subject, query));
        } else {
            assertThat(given).as("%s, %s", subject, query).isEqualTo(model.totals(subject, query));
        }
    }

    private void views(Subject subject, Interval by) {
        ReportQuery period = dice.period(model.today());
        ReportQuery query = by == Interval.HOUR ? period.between(null, null) : dice.filtered(period);
        Map<Instant, Long> given = node.statistics().views(subject, by, query).figures().points().stream()
                .filter(point -> point.count() != 0)
                .collect(Collectors.toMap(point -> point.start().toInstant(), Views.Point::count));
        assertThat(given).as("views of %s by %s, %s", subject, by, query).isEqualTo(model.views(subject, by, query));
    }

    private void topLinks(Subject subject) {
        ReportQuery query = dice.anyPeriod(model.today());
        int limit = dice.of(List.of(1, 3, 20));
        assertThat(ReportContract.places(node, subject, query, limit))
                .as("top %d of %s, %s", limit, subject, query)
                .isEqualTo(model.places(subject, query, limit));
    }

    private void tags(@Nullable String domain) {
        Map<String, Long> given = node.statistics().tags(100, null, domain).tags().stream()
                .filter(tag -> tag.visitors() != 0)
                .collect(Collectors.toMap(TagCount::tag, TagCount::visitors));
        assertThat(given).as("tags on %s", domain).isEqualTo(model.tags(domain));
    }

    private void linksAndSummary() {
        Summary summary = node.statistics().summary();
        assertThat(new Summary(summary.visitors(), summary.links(), summary.activeLinks(), 0))
                .isEqualTo(model.summary());
        assertThat(node.links().list(LinkQuery.all()).links().stream()
                        .collect(Collectors.toMap(Link::code, Link::visitors)))
                .isEqualTo(model.links().stream().collect(Collectors.toMap(link -> link.code, link -> link.visitors)));
        assertThat(node.statistics().mostViewed(5))
                .extracting(link -> link.code().key() + " " + link.visitors())
                .isEqualTo(model.places(Subject.service(), ReportQuery.all(), 5));
    }

    private static Breakdowns lessUniques(Breakdowns all) {
        return new Breakdowns(
                all.visitors(),
                null,
                all.bots(),
                all.browsers(),
                all.systems(),
                all.devices(),
                all.referrers(),
                all.countries(),
                all.variants());
    }
}
