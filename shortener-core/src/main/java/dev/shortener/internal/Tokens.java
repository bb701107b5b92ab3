package dev.shortener.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Random and hashed strings, all in URL-safe Base64. */
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int SECRET_BYTES = 16;

    private Tokens() {}

    /** 128 random bits, as 22 characters. */
    public static String secret() {
        return random(SECRET_BYTES);
    }

    /** 64 random bits: a link's version, or the id of a writer or a request. */
    public static String id() {
        return random(Long.BYTES);
    }

    /** Refuses a caller's nonce that is too short to be unguessable, since a token or a key follows from it. */
    public static String requireNonce(String nonce) {
        if (nonce.length() < 22 || nonce.length() > 255) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "A nonce has 22 to 255 random characters.");
        }
        return nonce;
    }

    public static String random(int bytes) {
        byte[] random = new byte[bytes];
        RANDOM.nextBytes(random);
        return encode(random);
    }

    /** The first 128 bits of the text's SHA-256. A fast hash is enough for a secret that was chosen at random. */
    public static String hash(String secret) {
        try {
            return shorten(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    /** The first 128 bits of a digest, as 22 characters. */
    public static String shorten(byte[] digest) {
        return encode(Arrays.copyOf(digest, SECRET_BYTES));
    }

    /** Compares in a time that does not tell how much matched. */
    public static boolean same(String given, @Nullable String known) {
        return known != null && MessageDigest.isEqual(given.getBytes(UTF_8), known.getBytes(UTF_8));
    }

    public static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
