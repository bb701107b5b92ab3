package dev.shortener.internal.webhook;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.event.EventType;
import dev.shortener.internal.Text;
import dev.shortener.internal.event.EventDraft;
import dev.shortener.internal.event.Log;
import dev.shortener.internal.record.RecordFields;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.store.StoredRecord;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A webhook as its record has it. {@link #toString()} leaves the secret and the URL out. */
public record StoredWebhook(String id, URI url, String secret, Set<EventType> events, Instant created, boolean paused) {
    /** The most webhooks that there can be. Each has a queue in the store, and a thread on every instance. */
    public static final int MAX_WEBHOOKS = 20;

    private static final int MAX_URL_LENGTH = 2048;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{12}");

    private static final String URL = "url";
    private static final String SECRET = "secret";
    private static final String EVENTS = "events";
    private static final String CREATED = "created";
    private static final String PAUSED = "paused";

    /** Fails on a damaged record. */
    public static StoredWebhook of(StoredRecord record) {
        RecordFields fields = RecordFields.of(record);
        if (!isId(record.name())) {
            throw new IllegalArgumentException("not a webhook's id");
        }
        return new StoredWebhook(
                record.name(),
                parseUrl(fields.text(URL)),
                fields.text(SECRET),
                fields.lines(EVENTS).stream()
                        .flatMap(id -> EventType.of(id).stream())
                        .collect(Collectors.toSet()),
                fields.time(CREATED),
                fields.has(PAUSED));
    }

    static boolean isId(String id) {
        return ID.matcher(id).matches();
    }

    static URI parseUrl(String text) {
        if (text.length() > MAX_URL_LENGTH) {
            throw invalidUrl("It has at most 2,048 characters.");
        }
        URI url;
        try {
            url = new URI(new URI(text.strip()).toASCIIString());
        } catch (URISyntaxException e) {
            throw invalidUrl(e.getReason() + ".");
        }
        if (!Set.of("http", "https").contains(Text.foldAscii(requireNonNullElse(url.getScheme(), "")))
                || url.getHost() == null
                || url.getPort() > 65_535) {
            throw invalidUrl("It is http:// or https://, a host in ASCII, and perhaps a port and a path.");
        }
        if (url.getUserInfo() != null) {
            throw invalidUrl("It has no user name or password. The receiver checks each delivery's signature instead.");
        }
        return url;
    }

    StoredWebhook pausedIf(boolean pause) {
        return new StoredWebhook(id, url, secret, events, created, pause);
    }

    StoredRecord toRecord() {
        RecordFields fields = RecordFields.NONE
                .with(URL, url)
                .with(SECRET, secret)
                .withLines(EVENTS, eventIds())
                .with(CREATED, created)
                .withFlag(PAUSED, paused);
        return RecordKind.WEBHOOK.record(id, fields.attributes(), null);
    }

    Log log() {
        return Log.ofWebhook(id);
    }

    EventDraft event(EventType type, Caller caller) {
        return EventDraft.of(type, caller)
                .with("webhook", id)
                .with("host", url.getHost())
                .with("events", String.join(", ", eventIds()));
    }

    @Override
    public String toString() {
        return "StoredWebhook[id=" + id + "]";
    }

    private List<String> eventIds() {
        return events.stream().sorted().map(EventType::id).toList();
    }

    private static ShortenerException invalidUrl(String why) {
        return new ShortenerException(Problem.INVALID_URL, "url: This is not a webhook's URL. " + why);
    }
}
