package dev.shortener.internal.access;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.LinkTokens;
import dev.shortener.link.DeleteToken;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Turns a key or a token into a caller. */
public final class Authenticator {
    private final KeyRing keys;
    private final BatchedLinks links;
    private final Optional<KeyRing.Entry> admin;

    public Authenticator(KeyRing keys, BatchedLinks links, @Nullable String adminKey) {
        this.keys = keys;
        this.links = links;
        this.admin = Optional.ofNullable(adminKey).map(key -> new KeyRing.Entry(Caller.ADMIN, Tokens.hash(key)));
    }

    public CompletableFuture<Caller> authenticate(String given) {
        Optional<DeleteToken> token = isAdminKey(given) ? Optional.empty() : DeleteToken.parse(given);
        return token.isPresent() ? holderOf(token.get()) : key(given).thenApply(KeyRing.Entry::holder);
    }

    CompletableFuture<Optional<KeyRing.Entry>> keyWithId(String id) {
        return id.equals(Caller.ADMIN.id()) ? completedFuture(admin) : keys.find(id);
    }

    /** The key that this secret proves. Fails if there is none. */
    CompletableFuture<KeyRing.Entry> key(String given) {
        if (isAdminKey(given)) {
            return completedFuture(admin.orElseThrow());
        }
        return KeyRing.idOf(given)
                .map(keys::find)
                .orElseGet(() -> completedFuture(Optional.empty()))
                .thenApply(found -> found.filter(entry -> proves(given, entry)).orElseThrow(Authenticator::unknown));
    }

    private CompletableFuture<Caller> holderOf(DeleteToken token) {
        return links.find(token.code())
                .thenApply(lookup -> LinkTokens.linkOf(token, lookup)
                        .<Caller>map(link -> new Caller.TokenHolder(token))
                        .orElseThrow(Authenticator::unknown));
    }

    private boolean isAdminKey(String given) {
        return admin.isPresent() && proves(given, admin.get());
    }

    private static boolean proves(String given, KeyRing.Entry entry) {
        return Tokens.same(Tokens.hash(given), entry.hash());
    }

    private static ShortenerException unknown() {
        return new ShortenerException(
                Problem.UNAUTHORIZED, "This key or token is not known. It may have been revoked.");
    }
}
