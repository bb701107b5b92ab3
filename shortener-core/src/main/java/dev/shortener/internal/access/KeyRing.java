package dev.shortener.internal.access;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.ApiKey;
import dev.shortener.access.Caller;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.internal.Secret;
import dev.shortener.internal.Text;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.KeyRepository;
import dev.shortener.store.StoredKey;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** API keys: {@code shk_}, 12 hex digits of id, {@code _} and 192 secret bits. */
public final class KeyRing {
    /** The attribute that has the hash of a key's secret. */
    static final String HASH = "hash";

    private static final Pattern FORM = Pattern.compile("shk_([0-9a-f]{12})_[\\w-]{32}");
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int ID_BYTES = 6;
    private static final int SECRET_BYTES = 24;

    /** How long a key is believed without asking the store, and so how long a revoked one may still work elsewhere. */
    private static final Duration TRUST = Duration.ofSeconds(2);

    /** A key's holder, and the hash of the secret that proves it. */
    record Entry(Caller.KeyHolder holder, String hash) {}

    private record Checked(Entry entry, Instant at) {}

    private final KeyRepository keys;
    private final Revocations revocations;
    private final Secret signer;
    private final Clock clock;
    private final Map<String, Checked> checked = new ConcurrentHashMap<>();
    private final Batcher<String, Optional<Entry>> checks;

    public KeyRing(KeyRepository keys, Revocations revocations, Secret signer, Clock clock, Workers workers) {
        this.keys = keys;
        this.revocations = revocations;
        this.signer = signer;
        this.clock = clock;
        this.checks = workers.batcher("keys", this::check);
    }

    public CreatedKey create(String name, Role role) {
        byte[] random = new byte[ID_BYTES];
        RANDOM.nextBytes(random);
        Caller.KeyHolder holder = holder(random, name, role);
        return insert(holder, secret(holder, Tokens.random(SECRET_BYTES)), now());
    }

    /**
     * The id follows from the seed, so a repeat finds the first key. The secret also follows from the time that is
     * stored with the key, so a repeat after a revocation does not bring the old secret back.
     */
    public CreatedKey createOnce(String name, Role role, String seed) {
        Caller.KeyHolder holder = holder(signer.sign("key id", seed, name.strip(), role.name()), name, role);
        Function<Instant, String> secretAt = created -> {
            byte[] signed = signer.sign("key", seed, holder.id(), created.toString());
            return secret(holder, Tokens.encode(Arrays.copyOf(signed, SECRET_BYTES)));
        };
        Instant now = now();
        insert(holder, secretAt.apply(now), now);
        ApiKey first = keys.find(holder.id())
                .map(KeyRing::describe)
                .orElseThrow(() -> new ShortenerException(Problem.NOT_FOUND, "The key was revoked as it was made."));
        return new CreatedKey(first, secretAt.apply(first.created()));
    }

    /** Every key, oldest first. */
    public List<ApiKey> list() {
        return keys.all().stream()
                .map(KeyRing::describe)
                .sorted(Comparator.comparing(ApiKey::created).thenComparing(ApiKey::id))
                .toList();
    }

    public boolean has(String id) {
        return stored(id).isPresent();
    }

    public void revoke(String id) {
        revoke(stored(id).orElseThrow(() -> new ShortenerException(Problem.NOT_FOUND, "No key has this id.")));
    }

    /** The revocation is recorded before the key goes, so that a failure in between leaves a call that can be repeated. */
    public void revoke(StoredKey key) {
        revocations.rememberKey(key);
        keys.delete(key.id());
        checked.remove(key.id());
    }

    /** Whom a stored key stands for. Fails on one that lacks a part. */
    public static Caller.KeyHolder holderOf(StoredKey key) {
        return entry(key).holder();
    }

    /** The id in a secret that has the form of a key. */
    static Optional<String> idOf(String secret) {
        Matcher matcher = FORM.matcher(secret);
        return matcher.matches() ? Optional.of(matcher.group(1)) : Optional.empty();
    }

    /** Fails if the key is due for a check that the store cannot answer. */
    CompletableFuture<Optional<Entry>> find(String id) {
        Checked known = checked.get(id);
        if (known != null && Duration.between(known.at(), clock.instant()).abs().compareTo(TRUST) < 0) {
            return completedFuture(Optional.of(known.entry()));
        }
        return checks.submit(id);
    }

    private CreatedKey insert(Caller.KeyHolder holder, String secret, Instant created) {
        StoredKey key = new StoredKey(
                holder.id(),
                Map.of(
                        HASH,
                        Tokens.hash(secret),
                        "name",
                        holder.name(),
                        "role",
                        holder.role().name(),
                        "created",
                        created.toString()));
        keys.insert(key);
        return new CreatedKey(describe(key), secret);
    }

    private Optional<StoredKey> stored(String id) {
        return Text.isPlain(id) ? keys.find(id) : Optional.empty();
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    private static Caller.KeyHolder holder(byte[] id, String name, Role role) {
        return new Caller.KeyHolder(HexFormat.of().formatHex(id, 0, ID_BYTES), name.strip(), role);
    }

    private static String secret(Caller.KeyHolder holder, String random) {
        return "shk_" + holder.id() + "_" + random;
    }

    private List<Optional<Entry>> check(List<String> ids) {
        Map<String, Optional<Entry>> found = new HashMap<>();
        return ids.stream().map(id -> found.computeIfAbsent(id, this::check)).toList();
    }

    private Optional<Entry> check(String id) {
        Instant before = clock.instant();
        Optional<Entry> entry = keys.find(id).map(KeyRing::entry);
        entry.ifPresentOrElse(present -> checked.put(id, new Checked(present, before)), () -> checked.remove(id));
        return entry;
    }

    private static Entry entry(StoredKey stored) {
        ApiKey key = describe(stored);
        return new Entry(new Caller.KeyHolder(key.id(), key.name(), key.role()), attribute(stored, HASH));
    }

    private static ApiKey describe(StoredKey key) {
        return new ApiKey(
                key.id(),
                attribute(key, "name"),
                Role.valueOf(attribute(key, "role")),
                Instant.parse(attribute(key, "created")));
    }

    private static String attribute(StoredKey key, String name) {
        return requireNonNull(key.attributes().get(name), name);
    }
}
