package dev.shortener.visitor;

import dev.shortener.Experimental;
import dev.shortener.access.Caller;
import dev.shortener.domain.Domain;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.net.InetAddress;
import java.util.function.Supplier;

/**
 * A request for a short URL, from a server that must not block.
 *
 * @param peer the address at the other end of the connection
 * @param method in upper case
 * @param form asked for a POST alone, and before {@link VisitEndpoint#answerAsync} returns
 * @param signedIn who may see more in a preview than the public, if the request has no key; it may block
 */
@Experimental
public record VisitRequest(
        InetAddress peer,
        String method,
        RequestTarget target,
        RequestHeaders headers,
        Supplier<VisitForm> form,
        Supplier<Caller> signedIn) {

    Domain domain() {
        return target.domain();
    }

    Visit toVisit(Visitor visitor) {
        return target.toVisit(visitor).withUrl(AskedUrl.of(target.asSent(), headers, domain().basePath()));
    }
}
