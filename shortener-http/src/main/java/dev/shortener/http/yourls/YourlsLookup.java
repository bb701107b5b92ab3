package dev.shortener.http.yourls;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.Target;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;

/** The actions about one link, which show what {@code /info} would, and the title to a caller who may read the link. */
final class YourlsLookup {
    private static final String NOT_FOUND = "Error: short URL not found";

    private final Shortener shortener;
    private final YourlsCall call;
    private final Links links;

    /** A code, or a whole short URL. */
    private final String asked;

    YourlsLookup(Shortener shortener, YourlsCall call) {
        this.shortener = shortener;
        this.call = call;
        this.links = shortener.links(call.caller());
        this.asked = call.parameters().text("shorturl").strip();
    }

    YourlsReply expand() {
        Optional<Code> code = code();
        return code.flatMap(this::find)
                .map(link -> YourlsReply.success(link.url())
                        .with("keyword", link.keyword())
                        .with("shorturl", link.shortUrl())
                        .with("longurl", link.url())
                        .with("title", link.title()))
                .orElseGet(() -> new YourlsReply(404, "not found")
                        .with("keyword", code.map(Code::value).orElse(asked))
                        .with("message", NOT_FOUND)
                        .with("errorCode", "404"));
    }

    YourlsReply urlStats() {
        return code().flatMap(this::find)
                .map(link ->
                        YourlsReply.success(YourlsReply.NO_SIMPLE_STATISTICS).with("link", link.asCounted()))
                .orElseGet(() -> new YourlsReply(404, YourlsReply.NO_SIMPLE_STATISTICS)
                        .with("statusCode", "404")
                        .with("message", NOT_FOUND));
    }

    private Optional<YourlsLink> find(Code code) {
        return links.info(code).flatMap(info -> {
            try {
                return Optional.of(YourlsLink.of(links.get(info.code())));
            } catch (ShortenerException goneOrNotTheirs) {
                Target target = info.target();
                if (target == null) {
                    throw goneOrNotTheirs;
                }
                return links.shortUrl(info.code())
                        .map(url -> new YourlsLink(
                                info.code().value(), url, target.value(), "", info.created(), info.visitors()));
            }
        });
    }

    /** A whole short URL names its own domain, under any scheme or alias. */
    private Optional<Code> code() {
        if (!asked.contains("://")) {
            return codeOn(call.domain(), asked);
        }
        try {
            URI url = new URI(asked);
            return Optional.ofNullable(url.getAuthority())
                    .flatMap(shortener.domains()::find)
                    .filter(domain -> url.getPath().startsWith(domain.basePath() + "/"))
                    .flatMap(domain -> codeOn(
                            domain, url.getPath().substring(domain.basePath().length() + 1)));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private static Optional<Code> codeOn(Domain domain, String text) {
        return Code.parse(text).map(code -> code.on(domain.nameUnlessDefault()));
    }
}
