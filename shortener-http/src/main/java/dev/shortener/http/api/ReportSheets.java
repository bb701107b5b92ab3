package dev.shortener.http.api;

import dev.shortener.files.ExportFormat;
import dev.shortener.files.Sheet;
import dev.shortener.http.text.CountryNames;
import dev.shortener.http.text.EnumNames;
import dev.shortener.http.transfer.Downloads;
import dev.shortener.link.Link;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Interval;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TopLinks;
import dev.shortener.stats.Views;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reports as CSV downloads, for the API and the pages. The subject and the query are those that the figures were read
 * with. They name the file, as in {@code shortener-spring-countries-from-2026-11-01-to-2026-11-30.csv}.
 */
public final class ReportSheets {
    /** The header that says whether a sheet of top links is complete. */
    public static final String COMPLETE = "Report-Complete";

    private static final int MAX_NAME_IN_FILE_NAME = 30;

    private ReportSheets() {}

    /**
     * One table, with the columns of {@link #breakdowns}.
     *
     * @param name such as {@code browsers}. In the table {@code countries}, each code gets its country's name
     */
    public static HttpResponse<?> table(Subject subject, ReportQuery query, String name, Map<String, Long> visitors) {
        Sheet sheet = sheetOfTables();
        addTable(sheet, name, visitors);
        return download(sheet, subject, query, name);
    }

    /** The tables that the JSON reply has, one below the other. */
    public static HttpResponse<?> breakdowns(Subject subject, ReportQuery query, Breakdowns breakdowns) {
        Sheet sheet = sheetOfTables();
        for (BreakdownName table : BreakdownName.values()) {
            if (table != BreakdownName.SITES && table.isKnownFor(subject, query)) {
                addTable(sheet, EnumNames.of(table), table.in(breakdowns));
            }
        }
        return download(sheet, subject, query, "stats");
    }

    public static HttpResponse<?> views(Subject subject, ReportQuery query, Views views) {
        Sheet sheet = new Sheet("start", "visitors");
        for (Views.Point point : views.points()) {
            sheet.add(
                    views.by() == Interval.HOUR
                            ? point.start().toInstant()
                            : point.start().toLocalDate(),
                    point.count());
        }
        return download(sheet, subject, query, "views-by-" + EnumNames.of(views.by()));
    }

    /** A list that is not complete says so in {@link #COMPLETE}, and in the file's name, which a person sees. */
    public static HttpResponse<?> topLinks(Subject subject, ReportQuery query, TopLinks top) {
        Sheet sheet = new Sheet("code", "domain", "shortUrl", "originalUrl", "visitors", "title");
        for (TopLinks.Place place : top.places()) {
            Link link = place.link();
            sheet.add(
                    link.code().value(),
                    link.code().domain(),
                    link.shortUrl(),
                    link.target().value(),
                    place.visitors(),
                    link.title());
        }
        return download(sheet, subject, query, top.complete() ? "top-links" : "top-links-incomplete")
                .header(COMPLETE, Boolean.toString(top.complete()));
    }

    private static Sheet sheetOfTables() {
        return new Sheet("breakdown", "name", "visitors", "countryName");
    }

    private static void addTable(Sheet sheet, String table, Map<String, Long> visitors) {
        boolean ofCountries = table.equals(EnumNames.of(BreakdownName.COUNTRIES));
        visitors.forEach((name, count) -> sheet.add(table, name, count, ofCountries ? CountryNames.of(name) : null));
    }

    private static MutableHttpResponse<byte[]> download(
            Sheet sheet, Subject subject, ReportQuery query, String content) {
        String fileName = Stream.of(
                        "shortener",
                        query.domain() == null ? null : cut(query.domain()),
                        subject instanceof Subject.OfLink link ? cut(link.code().value()) : null,
                        subject instanceof Subject.OfTag tag ? cut(tag.tag()) : null,
                        content,
                        query.filters().isEmpty() ? null : "filtered",
                        query.from() == null ? null : "from-" + query.from(),
                        query.to() == null ? null : "to-" + query.to())
                .filter(Objects::nonNull)
                .collect(Collectors.joining("-", "", ".csv"));
        return Downloads.of(sheet.toBytes(), ExportFormat.CSV.mediaType(), fileName);
    }

    /** File systems take names of 255 bytes. */
    private static String cut(String name) {
        return name.codePoints()
                .limit(MAX_NAME_IN_FILE_NAME)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
