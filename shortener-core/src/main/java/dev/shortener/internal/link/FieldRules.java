package dev.shortener.internal.link;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.internal.work.HashClient;
import dev.shortener.internal.work.Workers;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Checks what a caller's options cannot check alone, because it depends on the settings or the time. */
public final class FieldRules {
    private final TargetPolicy targets;
    private final Workers workers;

    public FieldRules(TargetPolicy targets, Workers workers) {
        this.targets = targets;
        this.workers = workers;
    }

    /** The changes that the options ask for, as {@link StoredFields#with} takes them. */
    public CompletableFuture<Map<LinkField, String>> resolve(LinkOptions options, HashClient client, Instant now) {
        Map<LinkField, String> changes = new EnumMap<>(LinkField.class);
        options.toText().forEach((field, text) -> changes.put(field, resolve(field, text, now)));
        String password = changes.getOrDefault(LinkField.PASSWORD, "");
        if (password.isEmpty()) {
            return completedFuture(changes);
        }
        return workers.compute(client, () -> {
            changes.put(LinkField.PASSWORD, Passwords.hash(password));
            return changes;
        });
    }

    /** Whether the options set the password that the link has already. Each hash is salted, so only a check can tell. */
    public CompletableFuture<Boolean> repeatsPassword(LinkOptions options, StoredFields link, HashClient client) {
        String password = options.toText().getOrDefault(LinkField.PASSWORD, "");
        String stored = link.get(LinkField.PASSWORD);
        return password.isEmpty() || stored == null
                ? completedFuture(false)
                : workers.compute(client, () -> Passwords.matches(password, stored));
    }

    /** Refuses fields that make no sense together. */
    public static StoredFields requireConsistent(StoredFields fields, Instant now) {
        Instant expire = fields.expire();
        Instant start = fields.startsAt();
        if (expire != null && start != null && !start.isBefore(expire)) {
            throw invalidTime(LinkField.STARTS_AT, "The link would expire before it starts.");
        }
        if (expire != null && !expire.isAfter(now) && !fields.has(LinkField.KEEP_STATS)) {
            throw invalidTime(
                    LinkField.EXPIRE,
                    "This link has expired, and only lasts because it keeps its statistics. "
                            + "Give it a new expiry, or delete it.");
        }
        return fields;
    }

    private String resolve(LinkField field, String text, Instant now) {
        if (field == LinkField.TARGET) {
            return targets.accept(text).value();
        }
        if (text.isEmpty()) {
            return text;
        }
        return switch (field) {
            case EXPIRE -> expiry(text.startsWith("P") ? now.plus(Duration.parse(text)) : Instant.parse(text), now);
            case STARTS_AT -> withinReach(field, Instant.parse(text), now).toString();
            default -> text;
        };
    }

    private static String expiry(Instant wanted, Instant now) {
        Instant expire = withinReach(LinkField.EXPIRE, wanted, now);
        if (!expire.isAfter(now)) {
            throw invalidTime(LinkField.EXPIRE, "The expiry " + expire + " is not in the future.");
        }
        return expire.toString();
    }

    private static Instant withinReach(LinkField field, Instant time, Instant now) {
        if (Duration.between(now, time).abs().compareTo(LinkOptions.MAX_LIFETIME) > 0) {
            throw invalidTime(field, "The time " + time + " is more than 100 years away.");
        }
        return time.truncatedTo(ChronoUnit.MILLIS);
    }

    private static ShortenerException invalidTime(LinkField field, String detail) {
        return new ShortenerException(Problem.INVALID_EXPIRY, detail, field);
    }
}
