package dev.shortener.http.api;

import static io.swagger.v3.oas.annotations.enums.ParameterIn.HEADER;
import static io.swagger.v3.oas.annotations.enums.ParameterIn.QUERY;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.http.access.KeyThrottle;
import dev.shortener.http.access.Open;
import dev.shortener.http.api.Requests.NewLink;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.request.BodyFields;
import dev.shortener.http.request.NettyRequests;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.LinkInfo;
import dev.shortener.link.Target;
import dev.shortener.stats.Summary;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Four of the five main routes. The fifth, the redirect, never reaches Micronaut. */
@Controller
@Consumes(MediaType.ALL)
@Tag(name = "Basics")
final class MainController {
    /**
     * A new short URL.
     *
     * @param deleteToken Deletes the link, and works as a key for it. Null for a link that was reused or is shared.
     */
    record CreateReply(String shortUrl, @Nullable String deleteToken) {}

    /**
     * A link's public information.
     *
     * @param originalUrl Left out for a link that gives its target only to a counted visit.
     * @param varies True where rules or a split choose where a visitor goes. Otherwise left out, as it is without
     *     originalUrl.
     * @param otherUrls With varies, where they can lead. Only the link's owner and a read, edit or admin key get the
     *     URLs of rules on the query or the time.
     * @param expire Null for never.
     * @param userAgents The names of the visitors' browsers.
     */
    record InfoReply(
            @OmittedIfNull @Nullable String originalUrl,
            @OmittedIfNull @Nullable Boolean varies,
            @OmittedIfNull @Nullable List<String> otherUrls,
            Instant created,
            @Nullable Instant expire,
            long visitors,
            long uniqueVisitors,
            @JsonProperty("user_agents") List<String> userAgents) {}

    record DeleteReply(String deleted) {}

    /**
     * The service's totals.
     *
     * @param visitors Every visit ever counted, those of links that are gone included.
     * @param urls Every link ever made.
     * @param activeUrls The links that are neither deleted nor expired.
     */
    record SummaryReply(long visitors, long urls, long activeUrls, long uniqueVisitors) {}

    private final Shortener shortener;
    private final CreateHandler creator;
    private final KeyThrottle guesses;

    MainController(Shortener shortener, CreateHandler creator, KeyThrottle guesses) {
        this.shortener = shortener;
        this.creator = creator;
        this.guesses = guesses;
    }

    /**
     * Shorten a URL. Needs a create, edit or admin key, unless the service lets anyone make links.
     *
     * @return The short URL and its token.
     */
    @Open
    @Post("/create")
    @RequestBody(content = @Content(schema = @Schema(implementation = NewLink.class)))
    @Parameter(name = "Idempotency-Key", in = HEADER)
    @Parameter(name = "domain", in = QUERY, ref = "domainOfNew")
    CompletableFuture<CreateReply> create(HttpRequest<?> request, Caller caller) {
        return creator.create(request, caller, LinkBodies.toRequest(request))
                .thenApply(created -> new CreateReply(
                        created.shortUrl(),
                        created.token().map(DeleteToken::value).orElse(null)));
    }

    /**
     * Read a link's target and main numbers. This is not a visit. Needs a read, edit or admin key, unless the service
     * lets anyone read.
     *
     * @return What anyone may know of the link.
     */
    @Open
    @Get("/info/{code}")
    @ExecuteOn(BlockingPool.NAME)
    InfoReply getInfo(HttpRequest<?> request, Caller caller, @PathVariable String code) {
        LinkInfo info = PathCodes.info(shortener.links(caller), request, code);
        return new InfoReply(
                Objects.toString(info.target(), null),
                info.varies() ? true : null,
                info.varies() ? info.otherTargets().stream().map(Target::value).toList() : null,
                info.created(),
                info.expire(),
                info.visitors(),
                info.uniqueVisitors(),
                info.browsers());
    }

    /**
     * Delete a link by its token. Send the token as the key to keep it out of logs.
     *
     * @return The deleted link's code.
     */
    @Open(readsKey = false)
    @Delete("/url")
    @ExecuteOn(BlockingPool.NAME)
    @Parameter(name = "token", in = QUERY)
    @Parameter(name = "domain", in = QUERY, ref = "domainOfToken")
    DeleteReply deleteByToken(HttpRequest<?> request) {
        // Here a token sent as the key names the link to delete, so an unknown one gets 404 and not 401.
        Optional<String> key = NettyRequests.headersOf(request).key();
        String parameter = QueryParameters.of(request).text("token");
        String domain = DomainParameter.of(request);
        if (parameter != null && key.isPresent() && !key.get().equals(parameter)) {
            authenticate(request, key.get());
        }
        String text = Optional.ofNullable(parameter)
                .or(() -> key)
                .orElseThrow(() -> BodyFields.invalid(
                        "Send the link's token as ?token=TOKEN, or in \"Authorization: Bearer TOKEN\"."));
        try {
            authenticate(request, text);
        } catch (ShortenerException e) {
            throw e.problem() == Problem.UNAUTHORIZED
                    ? new ShortenerException(
                            Problem.UNKNOWN_TOKEN, "No link has this token. It may have been deleted already.")
                    : e;
        }
        var token = new DeleteToken(text);
        if (domain != null
                && !Objects.equals(
                        DomainParameter.resolve(shortener, domain), token.code().domain())) {
            throw new ShortenerException(Problem.UNKNOWN_TOKEN, "This token's link is on another domain.");
        }
        shortener.delete(token);
        return new DeleteReply(token.code().value());
    }

    /**
     * Read the service's totals. Needs a read, edit or admin key that is held to no domain, unless the service lets
     * anyone read.
     *
     * @return The totals.
     */
    @Open
    @Get("/summary")
    @ExecuteOn(BlockingPool.NAME)
    SummaryReply getSummary(HttpRequest<?> request, Caller caller) {
        if (DomainParameter.of(request) != null) {
            // If it were ignored, the totals would pass for one domain's.
            throw BodyFields.invalid("The summary covers all domains, and the parameter 'domain' cannot narrow it."
                    + " /api/v1/stats takes it, and gives one domain's visitors.");
        }
        Summary summary = shortener.statistics(caller).summary();
        return new SummaryReply(summary.visitors(), summary.links(), summary.activeLinks(), summary.uniqueVisitors());
    }

    private void authenticate(HttpRequest<?> request, String keyOrToken) {
        guesses.check(request, () -> shortener.credentials().authenticate(keyOrToken));
    }
}
