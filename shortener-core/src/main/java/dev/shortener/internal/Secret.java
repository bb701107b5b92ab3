package dev.shortener.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.store.MetaRepository;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The secret that all instances on a store share, and the keyed hashes made with it. Those are part of the format. */
public final class Secret {
    /** Its name in the {@link MetaRepository}. */
    public static final String NAME = "secret";

    private static final String ALGORITHM = "HmacSHA256";
    private static final int BYTES = 32;

    private record Keyed(String value, Mac prototype) {}

    private volatile Keyed keyed;

    public Secret(MetaRepository meta) {
        this.keyed = key(meta.get(NAME).orElseGet(() -> meta.putIfAbsent(NAME, Tokens.random(BYTES))));
    }

    String value() {
        return keyed.value();
    }

    /** Takes up the secret that the store has now. */
    void use(String value) {
        keyed = key(value);
    }

    /** Hashes the parts for one purpose. Each goes in after its length, so no two lists of parts hash alike. */
    public byte[] sign(String purpose, String... parts) {
        Mac mac = mac();
        add(mac, purpose);
        for (String part : parts) {
            add(mac, part);
        }
        return mac.doFinal();
    }

    /** The first 64 bits of {@link #sign}. */
    public long signToLong(String purpose, String... parts) {
        return ByteBuffer.wrap(sign(purpose, parts)).getLong();
    }

    private Mac mac() {
        try {
            return (Mac) keyed.prototype().clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException("this Java's " + ALGORITHM + " cannot be copied", e);
        }
    }

    private static void add(Mac mac, String part) {
        byte[] bytes = part.getBytes(UTF_8);
        mac.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        mac.update(bytes);
    }

    private static Keyed key(String value) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(value.getBytes(UTF_8), ALGORITHM));
            // Absorbs the key's block now, so that no copy has to.
            mac.update(new byte[0]);
            return new Keyed(value, mac);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java has " + ALGORITHM, e);
        }
    }
}
