package dev.shortener.http.front;

import dev.shortener.domain.Domain;
import dev.shortener.http.problem.ProblemWriter;
import dev.shortener.http.request.NettyHeaders;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import dev.shortener.visitor.RequestHeaders;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/**
 * A request for a code, and the connection that it came on.
 *
 * @param peer the address at the other end of the connection
 */
record VisitRequest(Channel channel, InetAddress peer, HttpRequest head, RequestTarget target) {
    VisitRequest(Channel channel, HttpRequest head, RequestTarget target) {
        this(channel, ((InetSocketAddress) channel.remoteAddress()).getAddress(), head, target);
    }

    static boolean wantsPage(HttpRequest head) {
        return ProblemWriter.wantsPage(head.headers().get(HttpHeaderNames.ACCEPT));
    }

    /** Whether the client is a browser. */
    boolean wantsPage() {
        return wantsPage(head);
    }

    Domain domain() {
        return target.domain();
    }

    String method() {
        return head.method().name();
    }

    RequestHeaders headers() {
        return new NettyHeaders(head.headers());
    }

    Visit toVisit(Visitor visitor) {
        return target.toVisit(visitor).withUrl(AskedUrl.of(head, domain().basePath()));
    }
}
