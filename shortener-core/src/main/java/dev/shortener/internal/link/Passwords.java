package dev.shortener.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.internal.Tokens;
import java.security.GeneralSecurityException;
import java.text.Normalizer;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Slow, salted hashes of links' passwords: {@code pbkdf2-sha256$ITERATIONS$SALT$HASH}. Call off any event loop. */
public final class Passwords {
    private static final String SCHEME = "pbkdf2-sha256";
    private static final int ITERATIONS = 600_000;
    private static final int BITS = 256;

    private Passwords() {}

    static String hash(String password) {
        return hash(password, ITERATIONS, Tokens.secret());
    }

    /** A hash in a form that this release does not know matches nothing. */
    public static boolean matches(String password, String stored) {
        String[] parts = stored.split("\\$", -1);
        return parts.length == 4
                && parts[0].equals(SCHEME)
                && Tokens.same(hash(password, Integer.parseInt(parts[1]), parts[2]), stored);
    }

    private static String hash(String password, int iterations, String salt) {
        // Keyboards differ in how they compose accents.
        char[] typed = Normalizer.normalize(password, Normalizer.Form.NFC).toCharArray();
        try {
            byte[] hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(typed, salt.getBytes(UTF_8), iterations, BITS))
                    .getEncoded();
            return String.join("$", SCHEME, Integer.toString(iterations), salt, Tokens.encode(hash));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this Java has no PBKDF2", e);
        }
    }
}
