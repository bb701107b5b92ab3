package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.Link;
import java.util.Optional;

/** A link, and what the browser may do with it. */
record OpenLink(Link link, Caller caller, boolean changeable) {
    static final String DISABLED_BY_ADMIN =
            "An admin has disabled this link, so only an admin can enable, edit or delete it.";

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
            throw new ShortenerException(
                    Problem.FORBIDDEN,
                    isTakenFromOwner() ? DISABLED_BY_ADMIN : "Your key can see this link, but not change it.");
        }
        return this;
    }

    /** Whether the browser could change the link, had an admin not disabled it. Apart from readers, only owners see a link. */
    boolean isTakenFromOwner() {
        return !changeable
                && link.state() == Link.State.DISABLED
                && !(caller instanceof Caller.KeyHolder key && key.role() == Role.READ);
    }

    /** The link's token, if the browser holds it. */
    Optional<DeleteToken> token() {
        return caller instanceof Caller.TokenHolder holder ? Optional.of(holder.token()) : Optional.empty();
    }

    Code code() {
        return link.code();
    }
}
