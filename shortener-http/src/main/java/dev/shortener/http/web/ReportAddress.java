package dev.shortener.http.web;

import dev.shortener.http.api.ReportParameters;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.http.text.EnumNames;
import dev.shortener.stats.Facet;
import dev.shortener.stats.Interval;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a page of statistics is asked to show, which its URL holds. Each control on the page is a link to a changed
 * copy.
 *
 * @param query has the preset's dates, if there is one
 * @param by null for the interval that fits the dates
 */
record ReportAddress(
        PageFrame frame,
        Subject subject,
        ReportQuery query,
        @Nullable DatePreset preset,
        @Nullable Interval by) {

    /** The subject's page with no dates and no filter. */
    static ReportAddress of(PageFrame frame, Subject subject) {
        String domain = subject instanceof Subject.OfLink link ? link.code().domain() : null;
        return new ReportAddress(frame, subject, ReportQuery.all().onDomain(domain), null, null);
    }

    /** What the request asks about the subject. Dates win over a preset. */
    static ReportAddress read(PageRequest page, Subject subject) {
        QueryParameters parameters = QueryParameters.of(page.request());
        ReportAddress asked = new ReportAddress(page.frame(), subject, ReportParameters.of(parameters), null, null);
        if (page.query().has("period") && !asked.query.hasDates()) {
            asked = asked.during(parameters.choice("period", DatePreset.class, DatePreset.TODAY));
        }
        return page.query().has("by") ? asked.per(parameters.choice("by", Interval.class, Interval.DAY)) : asked;
    }

    ReportAddress during(DatePreset other) {
        DateRange days = other.days(frame.today());
        return new ReportAddress(frame, subject, query.between(days.first(), days.last()), other, null);
    }

    ReportAddress during(DateRange days) {
        return new ReportAddress(frame, subject, query.between(days.first(), days.last()), null, null);
    }

    ReportAddress allTime() {
        return new ReportAddress(frame, subject, query.between(null, null), null, null);
    }

    ReportAddress per(Interval other) {
        return new ReportAddress(frame, subject, query, preset, other);
    }

    /** A null name takes the filter off. Hours cannot be filtered, so a chart of hours gives way to one of days. */
    ReportAddress where(Facet facet, @Nullable String name) {
        return new ReportAddress(frame, subject, query.where(facet, name), preset, by == Interval.HOUR ? null : by);
    }

    ReportAddress unfiltered() {
        ReportQuery dates = ReportQuery.all().between(query.from(), query.to());
        return new ReportAddress(frame, subject, dates.onDomain(query.domain()), preset, by);
    }

    ReportAddress onDomain(@Nullable String domain) {
        return new ReportAddress(frame, subject, query.onDomain(domain), preset, by);
    }

    /** Another subject's page, for the same dates. */
    ReportAddress about(Subject other) {
        return new ReportAddress(frame, other, of(frame, other).query.between(query.from(), query.to()), preset, null);
    }

    boolean isFiltered() {
        return !query.filters().isEmpty();
    }

    boolean hasDatesOrFilter() {
        return query.hasDates() || isFiltered();
    }

    /** The facets that have a filter, always in the same order. */
    List<Facet> facets() {
        return Stream.of(Facet.values()).filter(query.filters()::containsKey).toList();
    }

    /** Whether the visits are those of one domain. For a link, the domain only says which link is meant. */
    private boolean isOnOneDomain() {
        return query.domain() != null && !(subject instanceof Subject.OfLink);
    }

    /** Whether the visits are those of some domains only, because one was chosen or the key is held to some. */
    boolean leavesOutDomains() {
        return isOnOneDomain() || (frame.isHeld() && !(subject instanceof Subject.OfLink));
    }

    /** Whether no visit of the subject is left out. */
    boolean isWhole() {
        return !hasDatesOrFilter() && !isOnOneDomain();
    }

    /** The days to compare with. A period with no first day has none before it. */
    Optional<DateRange> periodBefore() {
        if (preset != null) {
            return Optional.of(preset.before(frame.today()));
        }
        LocalDate last = Objects.requireNonNullElse(query.to(), frame.today());
        return Optional.ofNullable(query.from()).map(first -> new DateRange(first, last).before());
    }

    String path() {
        return frame.urls().page(pageName());
    }

    String url() {
        return frame.urls().page(pageName(), flat(parameters()));
    }

    /** Where one of the page's tables downloads. */
    String sheetUrl(ReportTable table) {
        Map<String, String> parameters = parameters();
        parameters.put("table", EnumNames.of(table));
        return frame.urls().page(pageName() + "/csv", flat(parameters));
    }

    /** The query of {@link #url}. */
    Map<String, String> parameters() {
        Map<String, String> parameters = new LinkedHashMap<>();
        if (subject instanceof Subject.OfLink link) {
            parameters.put("code", link.code().value());
        } else if (subject instanceof Subject.OfTag tag) {
            parameters.put("name", tag.tag());
        }
        parameters.put("domain", Objects.toString(query.domain(), ""));
        if (preset != null) {
            parameters.put("period", EnumNames.of(preset));
        } else {
            parameters.put("from", Objects.toString(query.from(), ""));
            parameters.put("to", Objects.toString(query.to(), ""));
        }
        parameters.put("by", by == null ? "" : EnumNames.of(by));
        facets().forEach(facet -> parameters.put(ReportParameters.nameOf(facet), filter(facet)));
        parameters.values().removeIf(String::isEmpty);
        return parameters;
    }

    /** Empty if the facet has no filter. */
    String filter(Facet facet) {
        return query.filters().getOrDefault(facet, "");
    }

    private String pageName() {
        if (subject instanceof Subject.OfLink) {
            return "link";
        }
        return subject instanceof Subject.OfTag ? "tag" : "overview";
    }

    private static String[] flat(Map<String, String> parameters) {
        List<String> namesAndValues = new ArrayList<>();
        parameters.forEach((name, value) -> namesAndValues.addAll(List.of(name, value)));
        return namesAndValues.toArray(String[]::new);
    }
}
