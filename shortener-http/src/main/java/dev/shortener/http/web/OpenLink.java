package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.Link;
import java.util.Optional;

/** A link, and what the browser may do with it. */
record OpenLink(Link link, Caller caller, boolean changeable) {
    /** The link that the page's query names. */
    static OpenLink of(Shortener shortener, PageRequest page) {
        Code code = page.query().code();
        Caller caller = page.callerFor(code);
        Links links = shortener.links(caller);
        try {
            return new OpenLink(links.get(code), caller, links.mayChange(code));
        } catch (ShortenerException e) {
            if (caller instanceof Caller.TokenHolder && e.problem() == Problem.FORBIDDEN) {
                throw new ShortenerException(Problem.UNAUTHORIZED, "This token no longer opens the link.");
            }
            throw e;
        }
    }

    OpenLink requireChangeable() {
        if (!changeable) {
            throw new ShortenerException(Problem.FORBIDDEN, "Your key can see this link, but not change it.");
        }
        return this;
    }

    /** The link's token, if the browser holds it. */
    Optional<DeleteToken> token() {
        return caller instanceof Caller.TokenHolder holder ? Optional.of(holder.token()) : Optional.empty();
    }

    Code code() {
        return link.code();
    }
}
