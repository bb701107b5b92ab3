package dev.shortener.http.api;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.link.LinkInfo;
import io.micronaut.http.HttpRequest;
import org.jspecify.annotations.Nullable;

/** Reads a code from a request's path and its domain from the query, and looks up its link's public information. */
public final class PathCodes {
    private PathCodes() {}

    /** The code in the path, on the domain that the query names. */
    public static Code of(HttpRequest<?> request, String text) {
        return on(DomainParameter.of(request), text);
    }

    /** Text that no link could have as its code is not found, like any other unknown code. */
    static Code on(@Nullable String domain, String text) {
        return Code.parse(text).orElseThrow(PathCodes::notFound).on(domain);
    }

    public static LinkInfo info(Links links, HttpRequest<?> request, String text) {
        return links.info(of(request, text)).orElseThrow(PathCodes::notFound);
    }

    static ShortenerException notFound() {
        return new ShortenerException(Problem.NOT_FOUND, "No link has this code.");
    }
}
