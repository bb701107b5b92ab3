package dev.shortener.it.reports;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.shortener.code.Code;
import dev.shortener.link.Variant;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Facet;
import dev.shortener.stats.Interval;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.stats.Summary;
import dev.shortener.visit.Visitor;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plain list of the visits, and the reports that follow from it. It shares no code with the product. */
final class Model {
    /** A visit that was counted, with the tags that its link had then. */
    record Counted(ModelLink link, List<String> tags, ZonedDateTime time, Visitor visitor, String variant) {
        LocalDate day() {
            return time.toLocalDate();
        }

        boolean isPerson() {
            return visitor.kind() == Visitor.Kind.PERSON;
        }
    }

    private final Clock clock;
    private final int reportDays;
    private final List<Counted> visits = new ArrayList<>();
    private final Map<Code, ModelLink> links = new LinkedHashMap<>();
    private long created;

    /** @param clock in the shortener's zone */
    Model(Clock clock, int reportDays) {
        this.clock = clock;
        this.reportDays = reportDays;
    }

    ZonedDateTime now() {
        return ZonedDateTime.now(clock);
    }

    LocalDate today() {
        return now().toLocalDate();
    }

    void add(ModelLink link) {
        links.put(link.code, link);
        created++;
    }

    void delete(ModelLink link) {
        links.remove(link.code);
    }

    void count(ModelLink link, Visitor visitor, String variant) {
        Counted visit = new Counted(link, link.tags, now(), visitor, variant);
        visits.add(visit);
        link.visitors += visit.isPerson() ? 1 : 0;
    }

    List<ModelLink> links() {
        return links.values().stream()
                .filter(link -> link.existsAt(clock.instant()))
                .toList();
    }

    Optional<ModelLink> find(Code code) {
        return links().stream().filter(link -> link.code.equals(code)).findAny();
    }

    long visitsToday() {
        LocalDate today = today();
        return visits.stream().filter(visit -> visit.day().equals(today)).count();
    }

    Summary summary() {
        long active = links().stream()
                .filter(link -> !link.isExpiredAt(clock.instant()))
                .count();
        return new Summary(people(Subject.service(), ReportQuery.all()).size(), created, active, 0);
    }

    long uniqueVisitors(Subject subject) {
        return people(subject, ReportQuery.all()).stream()
                .map(visit -> visit.visitor().address())
                .distinct()
                .count();
    }

    /** From the totals, which keep every name for good. Unique visitors are left out, since a store may estimate them. */
    Breakdowns totals(Subject subject, ReportQuery query) {
        List<Counted> people = people(subject, query);
        boolean hasVariants = subject instanceof Subject.OfLink named
                && (find(named.code())
                                .filter(link -> link.hasRule || link.hasSplit)
                                .isPresent()
                        || people.stream().anyMatch(visit -> !visit.variant().equals(Variant.DEFAULT)));
        return breakdowns(
                people,
                about(subject, query).filter(visit -> !visit.isPerson()).count(),
                facet -> facet == Facet.VARIANT && !hasVariants
                        ? Map.of()
                        : people.stream().collect(groupingBy(visit -> nameOf(visit, facet), counting())));
    }

    /** From the detail, which forgets who came on old days. */
    Breakdowns detail(Subject subject, ReportQuery query) {
        List<Counted> people = people(subject, query);
        long bots = about(subject, query)
                .filter(visit -> !visit.isPerson() && query.filters().isEmpty())
                .filter(visit -> !query.hasDates() || hasDetail(visit))
                .count();
        return breakdowns(
                people,
                bots,
                facet -> people.stream().collect(groupingBy(visit -> keptName(visit, facet), counting())));
    }

    /** The visitors of each hour, day, week or month that has any. */
    Map<Instant, Long> views(Subject subject, Interval by, ReportQuery query) {
        Instant first = query.from() == null
                ? startOf(now().minusHours(47), by)
                : startOf(query.from().atStartOfDay(clock.getZone()), by);
        Instant last = startOf(query.to() == null ? now() : query.to().atStartOfDay(clock.getZone()), by);
        return people(subject, query.between(null, null)).stream()
                .map(visit -> startOf(visit.time(), by))
                .filter(start -> !start.isBefore(first) && !start.isAfter(last))
                .collect(groupingBy(start -> start, counting()));
    }

    /** As {@link ReportContract#places}. Among equals the greater total wins, and then the greater code. */
    List<String> places(Subject subject, ReportQuery query, int limit) {
        Map<ModelLink, Long> visitors =
                people(Subject.service(), query).stream().collect(groupingBy(Counted::link, counting()));
        return links().stream()
                .filter(link -> visitors.containsKey(link) && (query.hasDates() || !link.isExpiredAt(clock.instant())))
                .filter(link -> !(subject instanceof Subject.OfTag tagged) || link.tags.contains(tagged.tag()))
                .sorted(Comparator.comparing((ModelLink link) -> visitors.getOrDefault(link, 0L))
                        .thenComparing(link -> link.visitors)
                        .thenComparing(link -> link.code.key())
                        .reversed())
                .limit(limit)
                .map(link -> link.code.key() + " " + visitors.get(link))
                .toList();
    }

    /** The tags that have visitors. */
    Map<String, Long> tags(@Nullable String domain) {
        return people(Subject.service(), ReportQuery.all().onDomain(domain)).stream()
                .flatMap(visit -> visit.tags().stream())
                .collect(groupingBy(tag -> tag, counting()));
    }

    private List<Counted> people(Subject subject, ReportQuery query) {
        return about(subject, query)
                .filter(Counted::isPerson)
                .filter(visit -> query.filters().entrySet().stream()
                        .allMatch(filter -> keptName(visit, filter.getKey()).equalsIgnoreCase(filter.getValue())))
                .toList();
    }

    private Stream<Counted> about(Subject subject, ReportQuery query) {
        Stream<Counted> inPeriod = visits.stream()
                .filter(visit -> query.from() == null || !visit.day().isBefore(query.from()))
                .filter(visit -> query.to() == null || !visit.day().isAfter(query.to()));
        if (subject instanceof Subject.OfLink named) {
            ModelLink link = find(named.code()).orElseThrow();
            return inPeriod.filter(visit -> visit.link().equals(link));
        }
        return inPeriod.filter(visit -> visit.link().isOn(query.domain()))
                .filter(visit -> !(subject instanceof Subject.OfTag tagged)
                        || visit.tags().contains(tagged.tag()));
    }

    private boolean hasDetail(Counted visit) {
        return visit.day().plusDays(reportDays).isAfter(today());
    }

    private String keptName(Counted visit, Facet facet) {
        return hasDetail(visit) ? nameOf(visit, facet) : Visitor.UNKNOWN;
    }

    private static String nameOf(Counted visit, Facet facet) {
        Visitor who = visit.visitor();
        return switch (facet) {
            case BROWSER -> who.browser();
            case SYSTEM -> who.system();
            case DEVICE -> who.device();
            case REFERRER -> who.referrer();
            case SITE -> who.referrer().endsWith(".facebook.com") ? "Facebook" : who.referrer();
            case COUNTRY -> who.country();
            case VARIANT -> visit.variant();
        };
    }

    private static Breakdowns breakdowns(List<Counted> people, long bots, Function<Facet, Map<String, Long>> names) {
        return new Breakdowns(
                people.size(),
                null,
                bots,
                names.apply(Facet.BROWSER),
                names.apply(Facet.SYSTEM),
                names.apply(Facet.DEVICE),
                names.apply(Facet.REFERRER),
                names.apply(Facet.COUNTRY),
                names.apply(Facet.VARIANT));
    }

    private static Instant startOf(ZonedDateTime time, Interval by) {
        ZonedDateTime start = switch (by) {
            case HOUR -> time.truncatedTo(ChronoUnit.HOURS);
            case DAY -> time.truncatedTo(ChronoUnit.DAYS);
            case WEEK -> time.with(DayOfWeek.MONDAY).truncatedTo(ChronoUnit.DAYS);
            case MONTH -> time.withDayOfMonth(1).truncatedTo(ChronoUnit.DAYS);
        };
        return start.toInstant();
    }
}
