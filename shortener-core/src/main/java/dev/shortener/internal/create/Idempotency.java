package dev.shortener.internal.create;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.link.AttributeNames;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.Fingerprint;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.StoredLink;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One request under an idempotency key, which makes it repeatable on any instance.
 *
 * @param scope the creator and the key, hashed: it seeds the code and the token
 * @param request a hash of what was asked for, less any password, which a fast hash would expose
 * @param byNonce whether the scope comes from a nonce, which gets a code of the configured length
 */
record Idempotency(String scope, String request, boolean byNonce) {
    private static final int MAX_KEY = 255;

    /** How the link that an earlier request made relates to this one. */
    enum Match {
        UNRELATED,
        SAME_REQUEST,
        OTHER_REQUEST
    }

    /** For a single create or a whole batch. */
    static Idempotency of(@Nullable String creator, String key, List<LinkRequest> requests) {
        if (creator == null) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "An idempotency key needs an API key, which tells whose retry it is.");
        }
        if (key.isBlank() || key.length() > MAX_KEY) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "An idempotency key has 1 to " + MAX_KEY + " characters.");
        }
        String asked =
                requests.stream().map(each -> Tokens.hash(fingerprint(each))).collect(Collectors.joining());
        return new Idempotency(Tokens.hash(creator + " " + key), Tokens.hash(asked), false);
    }

    /**
     * For a form's nonce. The request is hashed into the scope, so another request with the same nonce makes another
     * link and is never a conflict. The password is hashed in too, which is safe because the nonce salts it and is
     * stored nowhere.
     */
    static Idempotency ofNonce(@Nullable String creator, String nonce, LinkRequest request) {
        String asked = Tokens.hash(fingerprint(request));
        String password = Objects.toString(FieldRules.passwordIn(request.options()), "");
        String scope = String.join("\n", Objects.toString(creator, ""), Tokens.requireNonce(nonce), asked, password);
        return new Idempotency(Tokens.hash(scope), asked, true);
    }

    /** For one link of a batch. */
    Idempotency item(int index) {
        return new Idempotency(Tokens.hash(scope + " " + index), request, byNonce);
    }

    String attribute() {
        return scope + "." + request;
    }

    Match match(StoredLink link) {
        String stored = link.attributes().getOrDefault(AttributeNames.IDEMPOTENCY, "");
        if (!stored.startsWith(scope)) {
            return Match.UNRELATED;
        }
        return stored.equals(attribute()) ? Match.SAME_REQUEST : Match.OTHER_REQUEST;
    }

    static ShortenerException conflict() {
        return new ShortenerException(
                Problem.IDEMPOTENCY_CONFLICT, "This idempotency key was used for a different request. Send a new key.");
    }

    private static String fingerprint(LinkRequest request) {

        return String.join(
                        " ",
                        request.code().map(Code::value).orElse(""),
                        Integer.toString(request.codeLength().orElse(0)),
                        Boolean.toString(request.isReusing()),
                        Boolean.toString(request.isWithoutToken()),
                        Fingerprint.of(request.options().toText()))
                + request.domain().map(name -> " on " + name).orElse("");
    }
}
