package dev.shortener.visitor;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Experimental;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.access.Caller;
import dev.shortener.domain.Domain;
import dev.shortener.visitor.internal.PageAsset;
import java.io.InputStream;
import java.net.InetAddress;
import java.time.ZoneOffset;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * Answers requests for short URLs on any HTTP server, with the code that the service answers them with: statistics, bots,
 * rules, domains, passwords, previews, throttles and pages. It is thread-safe, and has nothing to close.
 */
public final class VisitEndpoint {
    private final Shortener shortener;
    private final VisitResolver resolver;
    private final VisitReplies replies;

    private VisitEndpoint(Builder builder) {
        this.shortener = builder.shortener;
        this.resolver = new VisitResolver(shortener, builder.visitors, builder.guesses);
        this.replies = new VisitReplies(builder.pages, builder.rootUrl, builder.notFoundUrl);
    }

    /** Starts with the standard pages in UTC, and a throttle of its own. The caller closes both arguments. */
    public static Builder builder(Shortener shortener, VisitorClassifier visitors) {
        return new Builder(shortener, visitors);
    }

    /**
     * Answers one request, and returns once the visit is counted. A refusal or an outage is a reply too. Pages are written
     * on the calling thread.
     *
     * @param peer the address at the other end of the connection
     * @param method in upper case
     * @param uri the path and query exactly as they were sent, with or without the base path
     * @param body read for a POST alone, up to 128 KiB, and left open
     */
    public VisitReply answer(InetAddress peer, String method, String uri, RequestHeaders headers, InputStream body) {
        Domain domain = shortener.domainAt(headers.first("host"));
        RequestTarget target = RequestTarget.parse(uri, domain);
        if (target == null) {
            return refuse(HttpProblem.of(Problem.INVALID_REQUEST, "The request's target is no path."), headers);
        }
        var request = new VisitRequest(
                peer,
                method,
                target,
                headers,
                () -> VisitForm.read(headers.first("content-type"), body),
                () -> Caller.NOBODY);
        BlockingQueue<Runnable> steps = new LinkedBlockingQueue<>();
        CompletableFuture<VisitReply> reply = answerAsync(request, steps::add, steps::add);
        try {
            while (!reply.isDone()) {
                steps.take().run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return refuse(HttpProblem.unavailable("The server is stopping. Try again shortly."), headers);
        }
        return reply.join();
    }

    /**
     * As {@link #answer}, without blocking. The future fails only if one of the pages does.
     *
     * @param replying writes the reply and completes the future, such as the connection's event loop
     * @param blocking waits for the store, which only a preview does
     */
    @Experimental
    public CompletableFuture<VisitReply> answerAsync(VisitRequest request, Executor replying, Executor blocking) {
        boolean posted = request.method().equals("POST");
        if (!posted && !request.method().equals("GET") && !request.method().equals("HEAD")) {
            return completedFuture(replies.wrongMethod(request));
        }
        if (request.target().isRoot()) {
            return completedFuture(replies.root(request));
        }
        PageAsset asset = PageAsset.at(request.target().path());
        if (asset != null) {
            return completedFuture(replies.of(asset));
        }
        return (posted ? resolver.post(request) : resolver.get(request, blocking))
                .handleAsync(
                        (answer, failure) -> failure == null
                                ? replies.of(request, answer)
                                : replies.of(HttpProblem.of(failure), request.domain(), request.headers()),
                        replying);
    }

    /** A problem in the form that this endpoint gives its own: a page for a browser, or else JSON. */
    public VisitReply refuse(HttpProblem problem, RequestHeaders headers) {
        return replies.of(problem, shortener.domainAt(headers.first("host")), headers);
    }

    /** Collects an endpoint's options. Not thread-safe. */
    public static final class Builder {
        private final Shortener shortener;
        private final VisitorClassifier visitors;
        private GuessThrottle guesses = GuessThrottle.create();
        private VisitorPages pages = new VisitorPages(ZoneOffset.UTC);
        private @Nullable String rootUrl;
        private @Nullable String notFoundUrl;

        private Builder(Shortener shortener, VisitorClassifier visitors) {
            this.shortener = shortener;
            this.visitors = visitors;
        }

        /** The throttle on wrong passwords and keys, to share with the application's other routes. */
        public Builder guesses(GuessThrottle guesses) {
            this.guesses = guesses;
            return this;
        }

        public Builder pages(VisitorPages pages) {
            this.pages = pages;
            return this;
        }

        /** Where a visit to the default domain's bare base URL goes, with an uncounted 302. By default it gets 404. */
        public Builder rootUrl(String url) {
            this.rootUrl = absolute(url);
            return this;
        }

        /** Where a browser goes from a dead link on the default domain, with an uncounted 302. By default it gets a notice. */
        public Builder notFoundUrl(String url) {
            this.notFoundUrl = absolute(url);
            return this;
        }

        public VisitEndpoint build() {
            return new VisitEndpoint(this);
        }

        /** A relative URL could lead to another unknown code, and so loop. */
        private static String absolute(String url) {
            if (!url.matches("(?i)https?://[^/\\s]\\P{Cc}*")) {
                throw new IllegalArgumentException("a redirect takes a URL that starts with http:// or https://");
            }
            return url;
        }
    }
}
