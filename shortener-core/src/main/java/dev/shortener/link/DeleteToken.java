package dev.shortener.link;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.TokenText;
import java.util.Optional;

/**
 * The key to one link: its code, encoded where it has to be, a full stop and 128 secret bits. It can delete and edit that link and read its
 * statistics. {@link #toString()} leaves the secret out.
 */
public record DeleteToken(String value) {

    public DeleteToken {
        if (TokenText.codeIn(value).isEmpty()) {
            throw new ShortenerException(
                    Problem.UNKNOWN_TOKEN, "This is not a link's token. Check that it was copied whole.");
        }
    }

    /** The token with this part after its last full stop, for an application that keeps the secret apart from the code. */
    public static DeleteToken of(Code code, String secret) {
        return new DeleteToken(TokenText.of(code, secret));
    }

    /** The token that this text spells, or empty where it has another form. */
    public static Optional<DeleteToken> parse(String text) {
        return TokenText.codeIn(text).map(code -> new DeleteToken(text));
    }

    public Code code() {
        return TokenText.codeIn(value).orElseThrow();
    }

    @Override
    public String toString() {
        return "token of " + code();
    }
}
