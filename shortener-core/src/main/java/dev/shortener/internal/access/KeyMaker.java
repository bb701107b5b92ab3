package dev.shortener.internal.access;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.ApiKey;
import dev.shortener.access.Caller;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Grant;
import dev.shortener.access.KeyRequest;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Secret;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.target.DomainName;
import dev.shortener.link.LinkOptions;
import dev.shortener.store.KeyRepository;
import dev.shortener.store.StoredKey;
import dev.shortener.store.StoredRecord;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes API keys, and gives them new secrets. */
public final class KeyMaker {
    private static final int ID_BYTES = 6;
    private static final int SECRET_BYTES = 24;
    private static final int MAX_PERSONAL = 20;

    /** A key with its secret, and whether this call made that or repeated one that did. */
    public record Made(CreatedKey created, boolean isNew) {}

    private final KeyRepository keys;
    private final KeyRing ring;
    private final Authenticator authenticator;
    private final KeyFormat format;
    private final Records records;
    private final DomainRegistry domains;
    private final Secret signer;
    private final Clock clock;

    public KeyMaker(
            KeyRepository keys,
            KeyRing ring,
            Authenticator authenticator,
            Records records,
            DomainRegistry domains,
            Secret signer,
            CoreSettings settings) {
        this.keys = keys;
        this.ring = ring;
        this.authenticator = authenticator;
        this.format = new KeyFormat(settings.addresses());
        this.records = records;
        this.domains = domains;
        this.signer = signer;
        this.clock = settings.clock();
    }

    /**
     * The id follows from the nonce, so a repeat finds the first key. The secret also follows from the time that is
     * stored with the key, so a repeat after a revocation does not bring the old secret back.
     */
    public synchronized Made create(KeyRequest request, Rights rights) {
        String seed = seed(request.nonce().orElse(null), rights);
        ApiKey asked = checked(request, seed, rights);
        Function<ApiKey, String> secretOf = key -> request.secret()
                .orElseGet(() -> derive(key.id(), seed, key.created().toString()));
        StoredKey stored =
                format.write(asked, secretOf.apply(asked), request.secret().isPresent());
        if (KeyFormat.needsFormat2(stored)) {
            records.require(KeyFormat.NEWER_KEYS);
        }
        boolean isNew = ring.get(asked.id()).isEmpty();
        if (isNew) {
            requireRoom(asked.grant().person());
            if (request.secret().isPresent()) {
                requireNotRevoked(stored);
                adopt(request.secret().get(), asked.id());
            }
            keys.insert(stored);
            ring.forget(stored);
        }
        ApiKey first = ring.get(asked.id())
                .orElseThrow(() -> new ShortenerException(Problem.NOT_FOUND, "The key was revoked as it was made."));
        return new Made(new CreatedKey(first, secretOf.apply(first)), isNew);
    }

    public Made rotate(String id, @Nullable String nonce, Rights rights) {
        StoredKey before = ring.stored(id).orElseThrow(KeyRing::unknownId);
        String secret = derive(id, seed(nonce, rights), "rotated");
        StoredKey after = KeyFormat.withSecret(before, secret, false);
        requireNotRevoked(after);
        boolean isNew = !after.equals(before);
        if (isNew) {
            ring.retireSecret(before);
            if (!keys.replace(after)) {
                throw KeyRing.unknownId();
            }
            ring.forget(before);
        }
        return new Made(new CreatedKey(format.describe(after), secret), isNew);
    }

    private ApiKey checked(KeyRequest request, String seed, Rights rights) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        Instant end = request.expiresAt()
                .map(time -> time.truncatedTo(ChronoUnit.MILLIS))
                .orElse(null);
        if (end != null && (!end.isAfter(now) || end.isAfter(now.plus(LinkOptions.MAX_LIFETIME)))) {
            throw new ShortenerException(
                    Problem.INVALID_EXPIRY, "expiresAt: A key expires in the future, within 100 years.");
        }
        if (request.secret().isPresent()) {
            rights.requireAdmin();
        }
        String person = request.isPersonal() || !rights.isAdmin() ? rights.requirePersonWith(request.role()) : null;
        Grant grant = new Grant(domainNames(request.domains()), end, person, null);
        String id = idOf(request, seed, grant);
        Caller.KeyHolder holder = new Caller.KeyHolder(id, request.name(), request.role(), grant);
        return new ApiKey(id, holder.name(), holder.role(), now, grant);
    }

    private String idOf(KeyRequest request, String seed, Grant grant) {
        List<String> parts =
                new ArrayList<>(List.of(seed, request.name(), request.role().name()));
        if (!grant.equals(Grant.PLAIN) || request.secret().isPresent()) {
            parts.addAll(List.of(grant.toString(), request.secret().orElse("")));
        }
        return HexFormat.of().formatHex(signer.sign("key id", parts.toArray(String[]::new)), 0, ID_BYTES);
    }

    private List<String> domainNames(List<String> spellings) {
        Limits.requireBatchSize(spellings.size());
        return spellings.stream()
                .map(name -> domains.find(name)
                        .orElseThrow(() -> DomainRegistry.unknown(DomainName.require(name)))
                        .name())
                .distinct()
                .sorted()
                .toList();
    }

    private void requireNotRevoked(StoredKey key) {
        if (ring.isRetired(key)) {
            throw invalid("This request has been used, and its secret was revoked or rotated since. Start anew.");
        }
    }

    private void requireRoom(@Nullable String person) {
        if (person != null
                && ring.list().stream()
                                .filter(key -> person.equals(key.grant().person()))
                                .count()
                        >= MAX_PERSONAL) {
            throw invalid("You have " + MAX_PERSONAL + " keys already, which is the most. Revoke one first.");
        }
    }

    private void adopt(String secret, String id) {
        if (!KeyRing.isAdoptable(secret)) {
            throw invalid(
                    "secret: It has 10 to 255 ASCII characters without spaces, and is not shaped like a link's token.");
        }
        if (authenticator.isInUse(secret)) {
            throw invalid("secret: Another key has this secret already.");
        }
        Supplier<StoredRecord> pointer =
                () -> RecordKind.ADOPTED_KEY.record(Tokens.hash(secret), Map.of(KeyRing.ADOPTED_BY, id), null);
        records.upsert(pointer.get(), ofRevokedKey -> pointer.get());
    }

    private String derive(String id, String seed, String occasion) {
        return KeyRing.secret(id, Tokens.encode(Arrays.copyOf(signer.sign("key", seed, id, occasion), SECRET_BYTES)));
    }

    private static String seed(@Nullable String nonce, Rights rights) {
        return rights.creator() + " " + (nonce == null ? Tokens.random(SECRET_BYTES) : Tokens.requireNonce(nonce));
    }

    private static ShortenerException invalid(String detail) {
        return new ShortenerException(Problem.INVALID_REQUEST, detail);
    }
}
