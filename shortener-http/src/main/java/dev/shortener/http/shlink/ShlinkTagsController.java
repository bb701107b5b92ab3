package dev.shortener.http.shlink;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.http.api.OmittedIfNull;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.shlink.PageNumber.Paged;
import dev.shortener.http.shlink.ShlinkQuery.Ordering;
import dev.shortener.http.shlink.TagTotals.TagInfo;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Put;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tags of the links that a key sees. */
@Controller(ShlinkApi.ROOT + "/tags")
@Requires(property = ShlinkApi.ON)
@Consumes(MediaType.ALL)
@ExecuteOn(BlockingPool.NAME)
final class ShlinkTagsController {
    private static final Comparator<TagInfo> BY_NAME =
            comparing(TagInfo::tag, String.CASE_INSENSITIVE_ORDER).thenComparing(TagInfo::tag);

    private static final Map<String, Comparator<TagInfo>> ASCENDING = Map.of(
            "tag", BY_NAME,
            "shortUrlsCount", comparing(TagInfo::shortUrlsCount),
            "visits", comparing(info -> info.visitsSummary().total()),
            "nonBotVisits", comparing(info -> info.visitsSummary().nonBots()));

    /** @param stats only with {@code withStats}, which clients asked for before there was {@code /tags/stats} */
    record Names(
            List<String> data,
            PageNumber.Pagination pagination,
            @OmittedIfNull @Nullable List<TagInfo> stats) {}

    record NamesReply(Names tags) {}

    record InfosReply(Paged<TagInfo> tags) {}

    private final Shortener shortener;

    ShlinkTagsController(Shortener shortener) {
        this.shortener = shortener;
    }

    @Get
    NamesReply list(HttpRequest<?> request, Caller caller) {
        boolean withStats = new ShlinkQuery(request).flag("withStats");
        Paged<TagInfo> page = stats(request, caller).tags();
        return new NamesReply(new Names(
                page.data().stream().map(TagInfo::tag).toList(), page.pagination(), withStats ? page.data() : null));
    }

    @Get("/stats")
    InfosReply stats(HttpRequest<?> request, Caller caller) {
        ShlinkQuery query = new ShlinkQuery(request);
        PageNumber page = PageNumber.of(query, PageNumber.ALL);
        Ordering ordering = query.ordering(new Ordering("tag", false), ASCENDING.keySet());
        List<TagInfo> all = TagTotals.containing(
                        Objects.toString(query.text("searchTerm"), ""),
                        new LinkWalk(shortener.links(caller)),
                        shortener.statistics(caller))
                .stream()
                .sorted(ordering.applyTo(requireNonNull(ASCENDING.get(ordering.field())))
                        .thenComparing(BY_NAME))
                .toList();
        return new InfosReply(page.reply(page.cut(all), all.size()));
    }

    @Put
    HttpResponse<?> rename(HttpRequest<?> request, Caller caller) {
        Retagging retagging = new Retagging(shortener.links(caller));
        ShlinkBody body = ShlinkBody.of(request);
        retagging.rename(body.requiredText("oldName"), body.requiredText("newName"));
        return HttpResponse.noContent();
    }

    @Delete
    HttpResponse<?> delete(HttpRequest<?> request, Caller caller) {
        new Retagging(shortener.links(caller)).delete(new ShlinkQuery(request).list("tags"));
        return HttpResponse.noContent();
    }
}
