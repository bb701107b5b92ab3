package dev.shortener.internal.access;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.access.Grant;
import dev.shortener.access.Person;
import dev.shortener.access.PersonClaims;
import dev.shortener.access.PersonPage;
import dev.shortener.access.Role;
import dev.shortener.internal.Cursors;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Text;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.record.RecordFields;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.work.Futures;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.Page;
import dev.shortener.store.StoredRecord;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The people who have signed in. Their roles are not stored: they follow from today's settings. */
public final class PersonRegistry {
    private static final Pattern ID = Pattern.compile("p[0-9a-f]{21}");
    private static final int MAX_NAME = 64;
    private static final int MAX_ADDRESS = 254;

    private static final String NAME = "name";
    private static final String FULL_NAME = "fullName";
    private static final String EMAIL = "email";
    private static final String VERIFIED = "verified";
    private static final String GROUPS = "groups";
    private static final String FIRST_SIGN_IN = "firstSignIn";
    private static final String LAST_SIGN_IN = "lastSignIn";
    private static final String SUSPENDED = "suspended";

    /** A random value that the person's sessions are signed over. A suspension replaces it, which ends them for good. */
    private static final String SALT = "salt";

    /** A person who may come in, and whether that counts as a new sign-in. */
    public record Admitted(Caller.KeyHolder holder, boolean isNew) {}

    private final Records records;
    private final AccessSettings settings;
    private final Clock clock;
    private final TrustedLookups<StoredRecord> byId;

    public PersonRegistry(Records records, AccessSettings settings, Clock clock, Workers workers) {
        this.records = records;
        this.settings = settings;
        this.clock = clock;
        this.byId = new TrustedLookups<>("people", ids -> records.find(RecordKind.PERSON, ids), clock, workers);
    }

    /** Fails on a record that lacks a part, or has a damaged one. */
    public static Caller.KeyHolder check(StoredRecord record) {
        RecordFields fields = RecordFields.of(record);
        Stream.of(FIRST_SIGN_IN, LAST_SIGN_IN).forEach(fields::time);
        requireNonNull(fields.textOrNull(SALT), SALT);
        return new Caller.KeyHolder(record.name(), fields.text(NAME), Role.READ);
    }

    /**
     * Lets a person in, or says why not. What the provider says of someone who is known is kept even then, so that their
     * keys lose what they have lost.
     *
     * @param sameVisit within this time of their last sign-in, one with the same claims is not a new one
     */
    public Admitted admit(PersonClaims claims, Duration sameVisit) {
        records.require("people");
        String id = idOf(claims);
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        StoredRecord known = Futures.await(find(id)).orElse(null);
        if (known != null) {
            RecordFields fields = RecordFields.of(known);
            boolean recent = !sameVisit.isZero()
                    && fields.time(LAST_SIGN_IN).plus(sameVisit).isAfter(now);
            if (recent && withClaims(fields, claims).equals(fields)) {
                requireRole(claims);
                return new Admitted(credentialOf(known).holder(), false);
            }
        } else {
            requireRole(claims);
        }
        RecordFields first = RecordFields.NONE
                .with(FIRST_SIGN_IN, now)
                .with(LAST_SIGN_IN, now)
                .with(SALT, Tokens.secret());
        records.upsert(toRecord(id, withClaims(first, claims)), stored -> {
            RecordFields fields = withClaims(RecordFields.of(stored), claims);
            boolean getsIn = !fields.has(SUSPENDED) && roleOf(fields).isPresent();
            return toRecord(id, getsIn ? fields.with(LAST_SIGN_IN, now) : fields);
        });
        byId.forget(id);
        requireRole(claims);
        return new Admitted(credentialOf(stored(id)).holder(), true);
    }

    public Person get(String id) {
        return describe(stored(id));
    }

    public PersonPage list(int limit, @Nullable String cursor) {
        Limits.requirePageSize(limit);
        String after = cursor == null || cursor.isEmpty() ? null : cursor;
        if (after != null && !isId(after)) {
            throw Cursors.invalid();
        }
        Page<StoredRecord, String> page = records.page(RecordKind.PERSON, after, limit);
        return new PersonPage(page.items().stream().map(this::describe).toList(), page.next());
    }

    /** Suspends or reinstates the person, and tells whether that changed anything. */
    public boolean setSuspended(String id, boolean suspended) {
        StoredRecord before = records.update(RecordKind.PERSON, stored(id).name(), stored -> {
                    RecordFields fields = RecordFields.of(stored);
                    return fields.has(SUSPENDED) == suspended
                            ? stored
                            : toRecord(id, fields.withFlag(SUSPENDED, suspended).with(SALT, Tokens.secret()));
                })
                .orElseThrow(PersonRegistry::unknownId);
        byId.forget(id);
        return RecordFields.of(before).has(SUSPENDED) != suspended;
    }

    /** False, without asking the store, for a creator who is no person. */
    boolean isSuspended(@Nullable String creator) {
        return creator != null
                && isId(creator)
                && Futures.await(find(creator))
                        .filter(record -> RecordFields.of(record).has(SUSPENDED))
                        .isPresent();
    }

    static boolean isId(String id) {
        return ID.matcher(id).matches();
    }

    /** Fails if the person is due for a check that the store cannot answer. */
    CompletableFuture<Optional<StoredRecord>> find(String id) {
        return byId.find(id);
    }

    Person describe(StoredRecord record) {
        RecordFields fields = RecordFields.of(record);
        return new Person(
                record.name(),
                fields.text(NAME),
                fields.textOrNull(FULL_NAME),
                fields.textOrNull(EMAIL),
                roleOf(fields).orElse(null),
                fields.has(SUSPENDED),
                fields.time(FIRST_SIGN_IN),
                fields.time(LAST_SIGN_IN),
                fields.time(LAST_SIGN_IN).plus(settings.keyIdleTime()));
    }

    /** Refuses a person who is suspended or has no role. */
    Credential credentialOf(StoredRecord record) {
        Person person = describe(record);
        Role role = person.role();
        if (person.suspended() || role == null) {
            throw refused(person.name() + (person.suspended() ? " is suspended here." : " is no longer let in here."));
        }
        Grant grant = new Grant(List.of(), null, person.id(), null);
        return new Credential(
                person.id(),
                new Caller.KeyHolder(person.id(), person.name(), role, grant),
                RecordFields.of(record).text(SALT));
    }

    private void requireRole(PersonClaims claims) {
        RecordFields fields = withClaims(RecordFields.NONE, claims);
        if (roleOf(fields).isEmpty()) {
            throw refused(
                    fields.has(EMAIL) && !fields.has(VERIFIED)
                            ? "The provider has not verified the address " + fields.text(EMAIL)
                                    + ", and names no group that is let in here."
                            : fields.text(NAME) + " is not let in here, by address or by group.");
        }
    }

    private Optional<Role> roleOf(RecordFields fields) {
        return settings.membership()
                .roleOf(fields.has(VERIFIED) ? fields.textOrNull(EMAIL) : null, fields.lines(GROUPS));
    }

    private RecordFields withClaims(RecordFields fields, PersonClaims claims) {
        String email = requireNonNullElse(claims.email(), "");
        boolean usable = !email.isBlank() && Text.isPlain(email) && email.length() <= MAX_ADDRESS;
        String fullName = Text.cut(Text.toPlain(requireNonNullElse(claims.name(), "")), MAX_NAME);
        String name = Stream.of(usable ? email : "", fullName, Text.toPlain(claims.subject()), idOf(claims))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElseThrow();
        return fields.with(NAME, Text.cut(name, MAX_NAME))
                .with(FULL_NAME, fullName)
                .with(EMAIL, usable ? email : null)
                .withFlag(VERIFIED, usable && claims.emailVerified())
                .withLines(GROUPS, settings.membership().named(claims.groups()));
    }

    private StoredRecord stored(String id) {
        return Optional.of(id)
                .filter(PersonRegistry::isId)
                .flatMap(name -> records.find(RecordKind.PERSON, name))
                .orElseThrow(PersonRegistry::unknownId);
    }

    /** Not keyed with the store's secret, so that a person keeps their links in whichever store those are restored. */
    private static String idOf(PersonClaims claims) {
        String hash = Tokens.hash(claims.issuer().length() + " " + claims.issuer() + claims.subject());
        return "p"
                + HexFormat.of().formatHex(Base64.getUrlDecoder().decode(hash)).substring(0, 21);
    }

    private static StoredRecord toRecord(String id, RecordFields fields) {
        return RecordKind.PERSON.record(id, fields.attributes(), null);
    }

    private static ShortenerException refused(String why) {
        return new ShortenerException(Problem.FORBIDDEN, why + " An admin can change that.");
    }

    private static ShortenerException unknownId() {
        return new ShortenerException(Problem.NOT_FOUND, "Nobody with this id has signed in.");
    }
}
