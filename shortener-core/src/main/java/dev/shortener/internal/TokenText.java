package dev.shortener.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The two forms of a link's token. A plain code on the default domain stands as it is: {@code CODE.SECRET}. Any other
 * has its key in URL-safe Base64, so that the token needs no escaping anywhere: {@code k.KEY.SECRET}.
 */
public final class TokenText {
    private static final Pattern FORM = Pattern.compile("(?:([\\w-]{1,64})|k\\.([\\w-]{2,1400}))\\.[\\w-]{22}");

    private TokenText() {}

    public static String of(Code code, String secret) {
        if (code.domain() == null && CustomCodes.isPlain(code.value())) {
            return code.value() + "." + secret;
        }
        return "k."
                + Base64.getUrlEncoder()
                        .withoutPadding()
                        .encodeToString(code.key().getBytes(UTF_8)) + "." + secret;
    }

    /** The code that a token names; empty if the text is no token. */
    public static Optional<Code> codeIn(String token) {
        Matcher parts = FORM.matcher(token);
        if (!parts.matches()) {
            return Optional.empty();
        }
        if (parts.group(1) != null) {
            return Code.parse(parts.group(1));
        }
        try {
            return Optional.of(Code.ofKey(new String(Base64.getUrlDecoder().decode(parts.group(2)), UTF_8)));
        } catch (IllegalArgumentException | ShortenerException e) {
            return Optional.empty();
        }
    }
}
