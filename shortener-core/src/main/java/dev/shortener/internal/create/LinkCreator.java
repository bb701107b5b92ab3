package dev.shortener.internal.create;

import dev.shortener.code.CodeStrategy;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Secret;
import dev.shortener.internal.TextBudget;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.link.CreationClock;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.work.Futures;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.ItemResult;
import dev.shortener.link.LinkRequest;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Turns a request into a draft that is checked and complete, and has it placed under a code. */
public final class LinkCreator {
    private final FieldRules rules;
    private final CodeRights codeRights;
    private final CodePlacer placer;
    private final IdempotencyMarks marks;
    private final Secret secret;
    private final Clock clock;
    private final boolean sharesAll;
    private final CreationClock creation = new CreationClock();

    public LinkCreator(
            FieldRules rules,
            CodeRights codeRights,
            CodePlacer placer,
            IdempotencyMarks marks,
            Secret secret,
            Clock clock,
            CodeStrategy strategy) {
        this.rules = rules;
        this.codeRights = codeRights;
        this.placer = placer;
        this.marks = marks;
        this.secret = secret;
        this.clock = clock;
        this.sharesAll = strategy == CodeStrategy.HASH;
    }

    public CompletableFuture<CreatedLink> create(LinkRequest request, Rights rights, @Nullable String idempotencyKey) {
        if (idempotencyKey == null) {
            return place(request, rights, null);
        }
        Idempotency idempotency = Idempotency.of(rights.creator(), idempotencyKey, List.of(request));
        return marks.requireNoConflict(idempotency)
                .thenCompose(unused -> place(request, rights, idempotency))
                .thenCompose(created -> marks.mark(idempotency, created.link(), rights.creator())
                        .thenApply(marked -> created));
    }

    public CompletableFuture<CreatedLink> createOnce(LinkRequest request, Rights rights, String nonce) {
        return place(request, rights, Idempotency.ofNonce(rights.creator(), nonce, request));
    }

    public List<ItemResult<CreatedLink>> createAll(
            List<LinkRequest> requests, Rights rights, @Nullable String idempotencyKey) {
        Idempotency batch = idempotencyKey == null ? null : Idempotency.of(rights.creator(), idempotencyKey, requests);
        if (batch != null) {
            Futures.await(marks.requireNoConflict(batch));
            Futures.await(marks.mark(batch, null, rights.creator()));
        }
        List<ItemResult<CreatedLink>> results = new ArrayList<>(requests.size());
        while (results.size() < requests.size()) {
            startSome(requests, results.size(), rights, batch)
                    .forEach(each -> results.add(Futures.resultOf(() -> Futures.await(each))));
        }
        return List.copyOf(results);
    }

    /**
     * Starts as many of a batch's links as one call to the store takes. Starting more would fill the queue that all
     * creates share, and other callers' creates would time out in it.
     */
    private List<CompletableFuture<CreatedLink>> startSome(
            List<LinkRequest> requests, int first, Rights rights, @Nullable Idempotency batch) {
        List<CompletableFuture<CreatedLink>> started = new ArrayList<>();
        TextBudget budget = TextBudget.ofStoreCall();
        for (int i = first; i < requests.size() && started.size() < Limits.STORE_CALL && budget.hasRoom(); i++) {
            LinkRequest request = requests.get(i);
            Idempotency item = batch == null ? null : batch.item(i);
            started.add(Futures.start(() -> place(request, rights, item)));
            request.options().toText().values().forEach(budget::spend);
            if (FieldRules.passwordIn(request.options()) != null) {
                // One slow hash at a time, or a batch would fill the queue for hashes.
                break;
            }
        }
        return started;
    }

    private CompletableFuture<CreatedLink> place(
            LinkRequest request, Rights rights, @Nullable Idempotency idempotency) {
        return codeRights.check(request, rights).thenCompose(allowed -> placeAllowed(allowed, rights, idempotency));
    }

    private CompletableFuture<CreatedLink> placeAllowed(
            LinkRequest request, Rights rights, @Nullable Idempotency idempotency) {
        Instant now = clock.instant();
        return rules.resolve(request.options(), rights.client(), now).thenCompose(fields -> {
            FieldRules.requireConsistent(fields, now);
            request.code().ifPresent(code -> FieldRules.requireForwardable(code, fields));
            boolean shared = fields.isShareable()
                    && (request.isReusing() || (sharesAll && request.code().isEmpty()));
            // Callers without a key share such a link with each other, so none of them may hold its token.
            boolean tokenless = request.isWithoutToken() || (shared && rights.creator() == null);
            String token = tokenless ? null : tokenSecret(idempotency);
            return placer.place(
                    new LinkDraft(request, fields, rights, creation.stamp(now), shared, token, idempotency));
        });
    }

    private String tokenSecret(@Nullable Idempotency idempotency) {
        return idempotency == null
                ? Tokens.secret()
                : Tokens.shorten(secret.sign("token", idempotency.scope(), idempotency.request()));
    }
}
