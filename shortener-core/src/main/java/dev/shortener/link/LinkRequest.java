package dev.shortener.link;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.code.CodeStrategy;
import dev.shortener.internal.CustomCodes;
import dev.shortener.internal.target.DomainName;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A link to make, and how its code is chosen. Immutable; a bad value is refused at once. */
public final class LinkRequest {

    private static final int MIN_CODE_LENGTH = 3;

    private final LinkOptions options;
    private final @Nullable String domain;
    private final @Nullable Code code;
    private final int codeLength;
    private final boolean reuse;
    private final boolean tokenless;

    private LinkRequest(
            LinkOptions options,
            @Nullable String domain,
            @Nullable Code code,
            int codeLength,
            boolean reuse,
            boolean tokenless) {
        if (code != null && codeLength != 0) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "Give a code or a code length, not both.");
        }
        this.options = options;
        this.domain = domain;
        this.code = code == null ? null : code.on(domain);
        this.codeLength = codeLength;
        this.reuse = reuse;
        this.tokenless = tokenless;
    }

    public static LinkRequest of(String url) {
        return of(url, LinkOptions.none());
    }

    public static LinkRequest of(String url, LinkOptions options) {
        return new LinkRequest(options.target(url), null, null, 0, false, false);
    }

    /** On this domain, which needs a key; null is the default one. */
    public LinkRequest onDomain(@Nullable String name) {
        return new LinkRequest(
                options, name == null ? null : DomainName.require(name), code, codeLength, reuse, tokenless);
    }

    /**
     * With a code of 1 to 64 letters, digits, {@code -} or {@code _}. A caller with a key may also use other scripts,
     * emoji, dots and inner slashes. The code is kept in NFC.
     */
    public LinkRequest withCode(String custom) {
        return new LinkRequest(options, domain, new Code(CustomCodes.check(custom)), codeLength, reuse, tokenless);
    }

    /** With a generated code of 3 to 20 characters, or a longer one if those are taken. */
    public LinkRequest withCodeLength(int length) {
        if (length < MIN_CODE_LENGTH || length > CodeStrategy.MAX_LENGTH) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "A code length is from " + MIN_CODE_LENGTH + " to " + CodeStrategy.MAX_LENGTH + ".");
        }
        return new LinkRequest(options, domain, code, length, reuse, tokenless);
    }

    /**
     * Gives the link that the same caller made this way for the same target and options, if there is one. A link with
     * an expiry, a start, a visit limit, a password or a confirmation is always new.
     */
    public LinkRequest reusing() {
        return new LinkRequest(options, domain, code, codeLength, true, tokenless);
    }

    /** Makes a link that has no token and that only an admin can change. */
    public LinkRequest withoutToken() {
        return new LinkRequest(options, domain, code, codeLength, reuse, true);
    }

    /** The options, the target among them. */
    public LinkOptions options() {
        return options;
    }

    public Optional<String> domain() {
        return Optional.ofNullable(domain);
    }

    public Optional<Code> code() {
        return Optional.ofNullable(code);
    }

    public OptionalInt codeLength() {
        return codeLength == 0 ? OptionalInt.empty() : OptionalInt.of(codeLength);
    }

    public boolean isReusing() {
        return reuse;
    }

    public boolean isWithoutToken() {
        return tokenless;
    }
}
