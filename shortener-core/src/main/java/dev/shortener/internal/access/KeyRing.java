package dev.shortener.internal.access;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.ApiKey;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Text;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.record.RecordFields;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.work.Workers;
import dev.shortener.link.DeleteToken;
import dev.shortener.store.KeyRepository;
import dev.shortener.store.StoredKey;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds, lists and revokes API keys. */
public final class KeyRing {
    /** The attribute of a {@link RecordKind#ADOPTED_KEY} record that has the key's id. */
    static final String ADOPTED_BY = "key";

    private static final Pattern FORM = Pattern.compile("shk_([0-9a-f]{12})_[\\w-]{32}");
    private static final Pattern ADOPTABLE = Pattern.compile("[!-~]{10,255}");

    /** A key, and the hash of the secret that proves it. */
    record Entry(ApiKey key, String hash) {}

    private final KeyRepository keys;
    private final Records records;
    private final KeyFormat format;
    private final Revocations revocations;
    private final TrustedLookups<Entry> byId;
    private final TrustedLookups<String> adopted;

    public KeyRing(
            KeyRepository keys, Records records, Revocations revocations, Workers workers, CoreSettings settings) {
        this.keys = keys;
        this.records = records;
        this.format = new KeyFormat(settings.addresses());
        this.revocations = revocations;
        this.byId = new TrustedLookups<>(
                "keys",
                ids -> ids.stream()
                        .map(id -> keys.find(id).map(key -> new Entry(format.describe(key), KeyFormat.hashOf(key))))
                        .toList(),
                settings.clock(),
                workers);
        this.adopted = new TrustedLookups<>(
                "adopted-keys",
                hashes -> records.find(RecordKind.ADOPTED_KEY, hashes).stream()
                        .map(found ->
                                found.map(record -> RecordFields.of(record).textOrNull(ADOPTED_BY)))
                        .toList(),
                settings.clock(),
                workers);
    }

    /** Every key, oldest first. */
    public List<ApiKey> list() {
        return keys.all().stream()
                .map(format::describe)
                .sorted(Comparator.comparing(ApiKey::created).thenComparing(ApiKey::id))
                .toList();
    }

    public Optional<ApiKey> get(String id) {
        return stored(id).map(format::describe);
    }

    public void revoke(String id) {
        revoke(stored(id).orElseThrow(KeyRing::unknownId));
    }

    public void revoke(StoredKey key) {
        retireSecret(key);
        keys.delete(key.id());
        forget(key);
    }

    public static ShortenerException unknownId() {
        return new ShortenerException(Problem.NOT_FOUND, "No key has this id.");
    }

    /** A key's secret: {@code shk_}, 12 hex digits of id, {@code _} and 192 bits. */
    static String secret(String id, String random) {
        return "shk_" + id + "_" + random;
    }

    static boolean isAdoptable(String secret) {
        return ADOPTABLE.matcher(secret).matches() && DeleteToken.parse(secret).isEmpty();
    }

    /** Fails if the key is due for a check that the store cannot answer. */
    CompletableFuture<Optional<Entry>> find(String id) {
        return byId.find(id);
    }

    /** The key that this secret proves. An adopted secret does not name its key, and is looked up by its hash. */
    CompletableFuture<Optional<Entry>> provedBy(String secret) {
        String hash = Tokens.hash(secret);
        Optional<String> named =
                Optional.of(FORM.matcher(secret)).filter(Matcher::matches).map(form -> form.group(1));
        return withHash(named, hash)
                .thenCompose(found -> found.isPresent() || !records.areKept() || !isAdoptable(secret)
                        ? completedFuture(found)
                        : adopted.find(hash).thenCompose(id -> withHash(id, hash)));
    }

    /** Whether this key's secret has been revoked or rotated. */
    boolean isRetired(StoredKey key) {
        return revocations.isRevoked(key);
    }

    Optional<StoredKey> stored(String id) {
        return Text.isPlain(id) ? keys.find(id) : Optional.empty();
    }

    /**
     * Records the secret as revoked, so that no backup brings it back. That comes before the key is changed, so that a failure
     * in between leaves a call that can be repeated.
     */
    void retireSecret(StoredKey key) {
        revocations.rememberKey(key);
        records.remove(RecordKind.ADOPTED_KEY, KeyFormat.hashOf(key));
    }

    /** Drops what this instance knew of a key that it has just changed. */
    void forget(StoredKey key) {
        byId.forget(key.id());
        adopted.forget(KeyFormat.hashOf(key));
    }

    private CompletableFuture<Optional<Entry>> withHash(Optional<String> id, String hash) {
        return id.map(byId::find)
                .orElseGet(() -> completedFuture(Optional.empty()))
                .thenApply(found -> found.filter(entry -> Tokens.same(hash, entry.hash())));
    }
}
