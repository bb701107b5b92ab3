package dev.shortener.http.api;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.link.LinkInfo;

/** Reads a code from a request's path, and looks up its link's public information. */
public final class PathCodes {
    private PathCodes() {}

    /** Text that no link could have as its code is not found, like any other unknown code. */
    public static Code of(String text) {
        return Code.parse(text).orElseThrow(PathCodes::notFound);
    }

    public static LinkInfo info(Links links, String text) {
        return links.info(of(text)).orElseThrow(PathCodes::notFound);
    }

    private static ShortenerException notFound() {
        return new ShortenerException(Problem.NOT_FOUND, "No link has this code.");
    }
}
