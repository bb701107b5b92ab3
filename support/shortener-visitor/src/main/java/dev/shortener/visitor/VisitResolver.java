package dev.shortener.visitor;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.link.LinkInfo;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import java.net.InetAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Finds out what a request for a code is to be answered with, and counts it if it is a visit. It never blocks. */
final class VisitResolver {
    private final Shortener shortener;
    private final VisitorClassifier visitors;
    private final GuessThrottle guesses;

    VisitResolver(Shortener shortener, VisitorClassifier visitors, GuessThrottle guesses) {
        this.shortener = shortener;
        this.visitors = visitors;
        this.guesses = guesses;
    }

    /** Answers a GET or a HEAD. A preview waits for the store, on a thread of {@code blocking}. */
    CompletableFuture<VisitAnswer> get(VisitRequest request, Executor blocking) {
        return visitors.classify(request.peer(), request.method(), request.headers())
                .thenCompose(visitor -> {
                    Visit visit = request.toVisit(visitor);
                    return visit.code().endsWith("+")
                            ? previewOrFollow(request, visit, blocking)
                            : follow(request, visit);
                });
    }

    CompletableFuture<VisitAnswer> post(VisitRequest request) {
        VisitForm form;
        try {
            form = request.form().get();
        } catch (RuntimeException e) {
            return failedFuture(e);
        }
        InetAddress client = clientOf(request);
        return visitors.classifyForm(request.peer(), request.headers(), form.referrer())
                .thenCompose(visitor -> {
                    Visit visit = request.toVisit(visitor)
                            .confirmed()
                            .withPassword(form.password())
                            .withFormId(form.id())
                            .from(client);
                    return form.password() == null
                            ? follow(request, visit)
                            : guesses.tryPasswordAsync(client, () -> shortener.visitAsync(visit))
                                    .thenCompose(resolution -> explain(request, visit, resolution));
                });
    }

    private CompletableFuture<VisitAnswer> follow(VisitRequest request, Visit visit) {
        return shortener.visitAsync(visit).thenCompose(resolution -> explain(request, visit, resolution));
    }

    /** Finds out whether an unknown link has yet to start. Only a page shows that, so only a browser costs the look-up. */
    private CompletableFuture<VisitAnswer> explain(VisitRequest request, Visit visit, Resolution resolution) {
        VisitAnswer plain = new VisitAnswer.Resolved(visit, resolution);
        if (resolution instanceof Resolution.NotFound missing
                && missing.reason() == Resolution.Reason.UNKNOWN
                && request.headers().wantsPage()) {
            return shortener.isEarlyAsync(visit).thenApply(early -> early ? new VisitAnswer.Early(visit) : plain);
        }
        return completedFuture(plain);
    }

    private CompletableFuture<VisitAnswer> previewOrFollow(VisitRequest request, Visit visit, Executor blocking) {
        return shortener
                .previewedAsync(visit)
                .thenCompose(code -> code.isPresent()
                        ? CompletableFuture.supplyAsync(() -> preview(request, visit, code.get()), blocking)
                        : follow(request, visit));
    }

    private VisitAnswer preview(VisitRequest request, Visit visit, Code code) {
        Links links = shortener.links(callerOf(request));
        return infoOf(links, code)
                .flatMap(info -> links.shortUrl(code).<VisitAnswer>map(url -> new VisitAnswer.Preview(info, url)))
                .orElseGet(() -> new VisitAnswer.Resolved(visit, new Resolution.NotFound(Resolution.Reason.ENDED)));
    }

    private Caller callerOf(VisitRequest request) {
        return request.headers()
                .key()
                .map(key -> guesses.tryKey(
                        clientOf(request), () -> shortener.credentials().authenticate(key)))
                .orElseGet(request.signedIn());
    }

    private InetAddress clientOf(VisitRequest request) {
        return visitors.addresses().of(request.peer(), request.headers());
    }

    /** Words a refusal for a visitor, who may never have heard of the API. */
    private static Optional<LinkInfo> infoOf(Links links, Code code) {
        try {
            return links.info(code);
        } catch (ShortenerException e) {
            throw e.problem() == Problem.UNAUTHORIZED
                    ? new ShortenerException(
                            e.problem(),
                            "Previews here need a sign-in or a key. To follow the link, leave out the + at its end.")
                    : e;
        }
    }
}
