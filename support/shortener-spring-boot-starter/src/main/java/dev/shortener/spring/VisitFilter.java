package dev.shortener.spring;

import dev.shortener.Shortener;
import dev.shortener.domain.Domain;
import dev.shortener.spring.ApplicationRoutes.Claim;
import dev.shortener.visitor.VisitEndpoint;
import dev.shortener.visitor.VisitReply;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletRequestWrapper;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.util.Collections;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;

/**
 * Answers short URLs ahead of Spring Security. A request either ends here or goes on untouched, so nothing of the
 * application's is opened to the public, and a visit needs no session and no CSRF token.
 */
final class VisitFilter implements Filter, Ordered {
    /** Is told how each visit ended, and how long that took. */
    interface Observer {
        void answered(VisitReply.Outcome outcome, long nanos);
    }

    /** After the filters for forwarded headers and observations, and before any that reads a form or checks a user. */
    private static final int ORDER = Ordered.HIGHEST_PRECEDENCE + 100;

    private static final Pattern BRACKETS_AND_ZONE = Pattern.compile("[\\[\\]]|%.*");
    private static final IPAddress UNKNOWN_PEER = new IPAddressString("0.0.0.0").getAddress();

    private final Shortener shortener;
    private final VisitEndpoint endpoint;
    private final ApplicationRoutes routes;
    private final Observer observer;

    VisitFilter(Shortener shortener, VisitEndpoint endpoint, ApplicationRoutes routes, Observer observer) {
        this.shortener = shortener;
        this.endpoint = endpoint;
        this.routes = routes;
        this.observer = observer;
    }

    @Override
    public int getOrder() {
        return ORDER;
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        long start = System.nanoTime();
        VisitReply reply = replyTo((HttpServletRequest) request);
        if (reply == null) {
            chain.doFilter(request, response);
            return;
        }
        reply.outcome().ifPresent(outcome -> observer.answered(outcome, System.nanoTime() - start));
        send(reply, (HttpServletResponse) response);
    }

    /** Null if the request is the application's. */
    private @Nullable VisitReply replyTo(HttpServletRequest request) throws IOException {
        Domain domain = shortener.domainAt(asReceived(request).getHeader("Host"));
        if (!(request.getRequestURI() + "/").startsWith(domain.basePath() + "/")) {
            return null;
        }
        Claim claim = routes.claimOn(request, domain.basePath());
        if (claim == Claim.ROUTE) {
            return null;
        }
        String method = request.getMethod();
        boolean reads = method.equals("GET") || method.equals("HEAD");
        // A registered domain is there for links, and has its own answer for an unknown code.
        boolean shared = claim == Claim.LEFTOVERS && domain.isDefault();
        // A body can be read only once, so first a HEAD, which counts nothing, finds out whose it is.
        if (shared
                && !reads
                && answer(request, "HEAD", InputStream.nullInputStream()).isUnknownCode()) {
            return null;
        }
        VisitReply reply = answer(request, method, reads ? InputStream.nullInputStream() : request.getInputStream());
        return shared && reads && reply.isUnknownCode() ? null : reply;
    }

    private VisitReply answer(HttpServletRequest request, String method, InputStream body) {
        HttpServletRequest received = asReceived(request);
        String query = request.getQueryString();
        return endpoint.answer(
                peerOf(received),
                method,
                request.getRequestURI() + (query == null ? "" : "?" + query),
                name -> Collections.list(received.getHeaders(name)),
                body);
    }

    /** Spring's filter for forwarded headers believes any peer and hides them. The trusted proxies decide that here. */
    private static HttpServletRequest asReceived(HttpServletRequest request) {
        ServletRequest inner = request;
        while (inner instanceof ServletRequestWrapper wrapper) {
            inner = wrapper.getRequest();
        }
        return (HttpServletRequest) inner;
    }

    /** A container that follows forwarded headers may give any text here, which must not be looked up as a name. */
    private static InetAddress peerOf(HttpServletRequest request) {
        String literal = BRACKETS_AND_ZONE.matcher(request.getRemoteAddr()).replaceAll("");
        IPAddress address = new IPAddressString(literal).getAddress();
        return (address == null ? UNKNOWN_PEER : address).toInetAddress();
    }

    /** The container leaves out the body of a reply to HEAD. */
    private static void send(VisitReply reply, HttpServletResponse response) throws IOException {
        byte[] body = reply.body();
        response.setStatus(reply.status());
        reply.headers().forEach(response::setHeader);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}
