package dev.shortener.http.shlink;

import static dev.shortener.http.shlink.ShlinkProblem.blaming;

import dev.shortener.Links;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.LinkValues;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request for a new link. */
record NewShortUrl(LinkRequest request, boolean findIfExists) {
    /** A request that has Shlink's defaults for all but the target. */
    static NewShortUrl of(String longUrl, String domain) {
        return new NewShortUrl(
                LinkRequest.of(longUrl, LinkOptions.none().forwardQuery(true)).onDomain(domain), false);
    }

    static NewShortUrl of(ShlinkBody body, String domain, ShlinkTimes times) {
        String longUrl = body.requiredText("longUrl");
        LinkOptions options = ShortUrlFields.read(body, LinkValues.NONE, times)
                .forwardQuery(!Objects.equals(body.flag("forwardQuery"), false));
        LinkRequest request =
                blaming("domain", () -> LinkRequest.of(longUrl, options).onDomain(domain));
        return new NewShortUrl(withCode(request, body), Objects.equals(body.flag("findIfExists"), true));
    }

    /** Makes the link, unless one was to be looked for and is found. */
    CreatedLink create(Links links) {
        try {
            return (findIfExists ? oldestMatch(links) : Optional.<Link>empty())
                    .map(link -> new CreatedLink(link, Optional.empty(), true))
                    .orElseGet(() -> links.create(request));
        } catch (ShortenerException e) {
            throw switch (e.problem()) {
                case UNKNOWN_DOMAIN -> ShlinkProblem.invalid(e.getMessage(), "domain");
                case CODE_TAKEN ->
                    ShlinkProblem.of(ProblemType.NON_UNIQUE_SLUG, e.getMessage())
                            .with("customSlug", request.code().map(Code::value).orElse(null))
                            .with("domain", request.domain().orElse(null));
                default -> ShortUrlFields.inShlinksWords(e);
            };
        }
    }

    private static LinkRequest withCode(LinkRequest request, ShlinkBody body) {
        String slug = body.text("customSlug");
        String prefix = body.text("pathPrefix");
        if (slug != null) {
            String code =
                    (Objects.toString(prefix, "") + slug).replace(' ', '-').replaceAll("^/|/$", "");
            return blaming("customSlug", () -> request.withCode(code));
        }
        if (prefix != null) {
            throw ShlinkProblem.invalid(
                    "A generated code cannot have a prefix here. Send a 'customSlug' with it.", "pathPrefix");
        }
        Long length = body.number("shortCodeLength");
        return length == null
                ? request
                : blaming(
                        "shortCodeLength",
                        () -> request.withCodeLength((int) Math.max(0, Math.min(length, Integer.MAX_VALUE))));
    }

    /** Shlink answers with the oldest, so a client goes on getting the same link after an import. */
    private Optional<Link> oldestMatch(Links links) {
        LinkValues asked = request.options().valuesAt(Instant.EPOCH);
        LinkFilter filter = LinkFilter.NONE
                .withDomain(request.domain().orElse(null))
                .withTarget(asked.get(LinkField.TARGET, String.class));
        AtomicReference<@Nullable Link> oldest = new AtomicReference<>();
        new LinkWalk(links)
                .all(
                        LinkQuery.all().withFilter(filter),
                        some -> some.stream()
                                .filter(link -> matches(link, asked))
                                .forEach(oldest::set));
        return Optional.ofNullable(oldest.get());
    }

    /** Only what was asked for is compared. Unless its code was, a link that would turn visitors away is passed over. */
    private boolean matches(Link link, LinkValues asked) {
        boolean usable = !link.passwordProtected()
                && (link.state() == Link.State.ACTIVE
                        || (link.state() == Link.State.NOT_STARTED && asked.has(LinkField.STARTS_AT)));
        return request.code()
                        .map(code -> code.value().equals(link.code().value()))
                        .orElse(usable)
                && (asked.tags().isEmpty() || Set.copyOf(asked.tags()).equals(Set.copyOf(link.tags())))
                && (!asked.has(LinkField.MAX_VISITS)
                        || Objects.equals(asked.get(LinkField.MAX_VISITS), link.maxVisits()))
                && Stream.of(LinkField.STARTS_AT, LinkField.EXPIRE)
                        .filter(asked::has)
                        .allMatch(field -> ShlinkTimes.areSame(
                                asked.get(field, Instant.class), link.values().get(field, Instant.class)));
    }
}
