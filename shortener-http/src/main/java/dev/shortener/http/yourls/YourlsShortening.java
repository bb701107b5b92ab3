package dev.shortener.http.yourls;

import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.http.access.CreateLimit;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.request.NettyRequests;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpHeaders;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The action {@code shorturl}, which makes a link unless its URL has one already. */
@Singleton
@Requires(property = YourlsController.SWITCH)
final class YourlsShortening {
    /** A link with any other field can end, stop a visitor or lead elsewhere, so it does not stand in for a new one. */
    private static final Set<LinkField> PLAIN = EnumSet.of(
            LinkField.TARGET,
            LinkField.TITLE,
            LinkField.TAGS,
            LinkField.REDIRECT,
            LinkField.FORWARD_QUERY,
            LinkField.KEEP_STATS);

    /** The shortest that a request can ask for. */
    private static final int MIN_CODE_LENGTH = 3;

    private final Shortener shortener;
    private final CreateLimit limit;
    private final int codeLength;

    YourlsShortening(Shortener shortener, CreateLimit limit, ServiceSettings settings) {
        this.shortener = shortener;
        this.limit = limit;
        this.codeLength = Math.max(settings.get(Setting.CODES_LENGTH), MIN_CODE_LENGTH);
    }

    YourlsReply shorten(YourlsCall call) {
        if (NettyRequests.isHead(call.request())) {
            return YourlsReply.refusal(ProblemReply.of(405, "HEAD makes no link."))
                    .withHeader(HttpHeaders.ALLOW, "GET, POST");
        }
        try {
            limit.take(call.request(), call.caller());
            return existing(call).map(YourlsShortening::shortenedAlready).orElseGet(() -> create(call));
        } catch (RuntimeException e) {
            if (e instanceof ShortenerException refusal && refusal.problem() == Problem.UNAUTHORIZED) {
                throw e;
            }
            return refused(ProblemReply.of(e));
        }
    }

    /**
     * The oldest plain link to the URL that is the caller's or the admin's, as imported ones are. Anybody else could point
     * theirs elsewhere, and may not want it known.
     */
    private Optional<YourlsLink> existing(YourlsCall call) {
        if (!(call.caller() instanceof Caller.KeyHolder key) || !key.role().covers(Role.CREATE)) {
            return Optional.empty();
        }
        LinkFilter same = call.onDomain().withTarget(call.parameters().text("url"));
        return shortener.links(key).list(LinkQuery.all().withFilter(same)).links().stream()
                .filter(link -> link.state() == Link.State.ACTIVE
                        && PLAIN.containsAll(link.values().byField().keySet())
                        && link.creator() != null
                        && List.of(key.id(), Caller.ADMIN.id())
                                .contains(link.creator().id()))
                .min(Comparator.comparing(Link::created))
                .map(YourlsLink::of);
    }

    /** The request is a reusing one, so that two calls at once, or two without a key, get one link. */
    private YourlsReply create(YourlsCall call) {
        YourlsParameters given = call.parameters();
        LinkRequest request = LinkRequest.of(
                        given.text("url"), LinkOptions.none().titleMadeToFit(given.text("title")))
                .onDomain(call.domain().nameUnlessDefault())
                .reusing();
        CreatedLink created = shortener
                .links(call.caller())
                .create(
                        given.has("keyword")
                                ? request.withCode(given.text("keyword"))
                                : request.withCodeLength(codeLength));
        YourlsLink link = YourlsLink.of(created.link());
        return created.reused()
                ? shortenedAlready(link)
                : about(link, 200, "")
                        .with("message", link.url() + " added to database")
                        .with("url", link.asShortened());
    }

    /** YOURLS counts this as a failure, and gives the short URL all the same. */
    private static YourlsReply shortenedAlready(YourlsLink link) {
        String withoutScheme = link.shortUrl().replaceFirst("^https?://", "");
        return about(link, 400, "error:url")
                .with("message", link.url() + " already exists in database (short URL: " + withoutScheme + ")")
                .with("url", link.asShortened().put("clicks", link.clicks()));
    }

    private static YourlsReply refused(ProblemReply problem) {
        String code = switch (problem.code()) {
            case "invalid-url" -> "nourl";
            case "own-url" -> "noloop";
            case "code-taken", "invalid-code" -> "keyword";
            case "store-unavailable", "internal-error" -> "db";
            default -> problem.code();
        };
        return outcome(code.equals("keyword") ? 400 : problem.status(), "error:" + code, "")
                .explaining(problem);
    }

    private static YourlsReply about(YourlsLink link, int status, String code) {
        return outcome(status, code, link.shortUrl())
                .with("title", link.title())
                .with("shorturl", link.shortUrl());
    }

    /** The fields that every answer to this action has. Clients take its simple form for a URL, so that holds no message. */
    private static YourlsReply outcome(int status, String code, String shortUrl) {
        return new YourlsReply(status, shortUrl)
                .with("status", status == 200 ? "success" : "fail")
                .with("code", code)
                .with("message", "")
                .with("errorCode", status == 200 ? "" : Integer.toString(status))
                .with("statusCode", Integer.toString(status));
    }
}
