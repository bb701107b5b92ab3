package dev.shortener.http.api;

import static io.swagger.v3.oas.annotations.enums.ParameterIn.QUERY;

import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.http.text.EnumNames;
import dev.shortener.link.Variant;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TagPage;
import dev.shortener.stats.Views;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Status;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The numbers of a link, a tag or the whole service. */
@Controller("/api/v1")
@ExecuteOn(BlockingPool.NAME)
@Tag(name = "Statistics")
final class StatsController {
    private static final int DEFAULT_TOP = 10;
    private static final int DEFAULT_TAGS = 100;

    /**
     * Totals, and visitors by name. Each breakdown keeps 100 names, and sums the rest as Other.
     *
     * @param uniqueVisitors Left out for a tag.
     * @param bots Crawlers, previews and prefetches, which are not visitors.
     * @param variants Only for a link: its visitors by the rule or variant that took them. The rest are default.
     */
    record StatsReply(
            long visitors,

            @OmittedIfNull @Nullable Long uniqueVisitors,

            long bots,
            Map<String, Long> browsers,
            Map<String, Long> systems,
            Map<String, Long> devices,
            Map<String, Long> referrers,
            Map<String, Long> countries,
            @OmittedIfNull @Nullable Map<String, Long> variants) {}

    /**
     * The visitors of one period.
     *
     * @param start A date, or for an hour a time in UTC.
     */
    record PointReply(String start, long count) {}

    record ViewsReply(
            @Schema(
                    type = "string",
                    allowableValues = {"hour", "day", "week", "month"})
            String by,

            String zone,
            List<PointReply> views) {}

    record TagReply(String tag, long visitors) {}

    /**
     * A page of tags.
     *
     * @param next The cursor to go on with, or null at the end.
     */
    record TagsReply(List<TagReply> tags, @Nullable String next) {}

    /**
     * A link in the ranking.
     *
     * @param domain Null on the default domain.
     */
    record TopLinkReply(String code, @Nullable String domain, String shortUrl, String originalUrl, long visitors) {}

    record TopReply(List<TopLinkReply> links) {}

    private final Shortener shortener;

    StatsController(Shortener shortener) {
        this.shortener = shortener;
    }

    /**
     * Break a link's visits down. Needs the link's token, the key that made it, or a read or admin key.
     *
     * @return The totals and breakdowns.
     */
    @Get("/links/{code}/stats")
    StatsReply getLinkStats(HttpRequest<?> request, Caller caller, @PathVariable String code) {
        return statsOf(caller, Subject.link(PathCodes.of(request, code)));
    }

    /**
     * Count a link's visits over time. Needs the link's token, the key that made it, or a read or admin key.
     *
     * @return A count for each period.
     */
    @Get("/links/{code}/views")
    @Parameter(name = "by", in = QUERY)
    @Parameter(name = "from", in = QUERY)
    @Parameter(name = "to", in = QUERY)
    ViewsReply getLinkViews(HttpRequest<?> request, Caller caller, @PathVariable String code) {
        return viewsOf(
                caller,
                Subject.link(PathCodes.of(request, code)),
                QueryParameters.of(request).only("domain", "by", "from", "to"));
    }

    /**
     * Break the service's or a tag's visits down. Needs a read or admin key.
     *
     * @return The totals and breakdowns.
     */
    @Get("/stats")
    @Parameter(name = "tag", in = QUERY)
    StatsReply getStats(HttpRequest<?> request, Caller caller) {
        return statsOf(caller, subject(DomainParameter.refusedIn(request).only("tag")));
    }

    /**
     * Count the service's or a tag's visits over time. Needs a read or admin key.
     *
     * @return A count for each period.
     */
    @Get("/views")
    @Parameter(name = "tag", in = QUERY)
    @Parameter(name = "by", in = QUERY)
    @Parameter(name = "from", in = QUERY)
    @Parameter(name = "to", in = QUERY)
    ViewsReply getViews(HttpRequest<?> request, Caller caller) {
        QueryParameters query = DomainParameter.refusedIn(request).only("tag", "by", "from", "to");
        return viewsOf(caller, subject(query), query);
    }

    /**
     * List the tags of links that were made with a key. Needs a read or admin key.
     *
     * @return A page of tags.
     */
    @Get("/tags")
    @Parameter(name = "limit", in = QUERY)
    @Parameter(name = "cursor", in = QUERY)
    TagsReply listTags(HttpRequest<?> request, Caller caller) {
        QueryParameters query = DomainParameter.refusedIn(request).only("limit", "cursor");
        TagPage page = shortener.statistics(caller).tags(query.number("limit", DEFAULT_TAGS), query.text("cursor"));
        return new TagsReply(
                page.tags().stream()
                        .map(tag -> new TagReply(tag.tag(), tag.visitors()))
                        .toList(),
                page.next());
    }

    /** Remove a tag that no link has, and its numbers. Needs an admin key. */
    @Delete("/tags")
    @Status(HttpStatus.NO_CONTENT)
    @Parameter(name = "tag", in = QUERY, ref = "tagToRemove")
    @ApiResponse(responseCode = "204", description = "The tag is removed, or did not exist.")
    void removeTag(HttpRequest<?> request, Caller caller) {
        String tag = QueryParameters.of(request).only("tag").text("tag");
        shortener.statistics(caller).removeTag(Objects.requireNonNullElse(tag, ""));
    }

    /**
     * List the most visited links. Needs a read or admin key.
     *
     * @return Links that have not expired, most visitors first.
     */
    @Get("/top")
    @Parameter(name = "limit", in = QUERY)
    TopReply listTopLinks(HttpRequest<?> request, Caller caller) {
        return new TopReply(shortener
                .statistics(caller)
                .mostViewed(DomainParameter.refusedIn(request).only("limit").number("limit", DEFAULT_TOP))
                .stream()
                .map(link -> new TopLinkReply(
                        link.code().value(),
                        link.code().domain(),
                        link.shortUrl(),
                        link.target().value(),
                        link.visitors()))
                .toList());
    }

    private StatsReply statsOf(Caller caller, Subject subject) {
        Breakdowns all = shortener.statistics(caller).breakdowns(subject);
        return new StatsReply(
                all.visitors(),
                all.uniqueVisitors(),
                all.bots(),
                all.browsers(),
                all.systems(),
                all.devices(),
                all.referrers(),
                all.countries(),
                subject instanceof Subject.OfLink ? variantsOf(all) : null);
    }

    /** In the API they sum to the visitors on every link, so that a client needs no case for one without rules. */
    private static Map<String, Long> variantsOf(Breakdowns link) {
        return link.variants().isEmpty() && link.visitors() > 0
                ? Map.of(Variant.DEFAULT, link.visitors())
                : link.variants();
    }

    private ViewsReply viewsOf(Caller caller, Subject subject, QueryParameters query) {
        Interval by = query.choice("by", Interval.class, Interval.DAY);
        Views views = shortener.statistics(caller).views(subject, by, query.date("from"), query.date("to"));
        DateTimeFormatter format =
                by == Interval.HOUR ? DateTimeFormatter.ISO_INSTANT : DateTimeFormatter.ISO_LOCAL_DATE;
        return new ViewsReply(
                EnumNames.of(by),
                views.zone().getId(),
                views.points().stream()
                        .map(point -> new PointReply(format.format(point.start()), point.count()))
                        .toList());
    }

    private static Subject subject(QueryParameters query) {
        String tag = query.text("tag");
        return tag == null ? Subject.service() : Subject.tag(tag);
    }
}
