package dev.shortener.internal.transfer;

import static dev.shortener.internal.transfer.EntryChecks.isTime;
import static dev.shortener.internal.transfer.EntryChecks.require;
import static dev.shortener.internal.transfer.EntryChecks.requireAttributes;
import static dev.shortener.internal.transfer.EntryChecks.requireReadable;
import static dev.shortener.internal.transfer.EntryChecks.requireUrl;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.domain.Domain;
import dev.shortener.internal.Text;
import dev.shortener.internal.access.EndedSessions;
import dev.shortener.internal.access.PersonRegistry;
import dev.shortener.internal.access.Revocations;
import dev.shortener.internal.code.ReservedCodes;
import dev.shortener.internal.domain.DomainEditor;
import dev.shortener.internal.domain.DomainRecords;
import dev.shortener.internal.event.EventFormat;
import dev.shortener.internal.moderation.AbuseReports;
import dev.shortener.internal.moderation.BlockedHosts;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.webhook.StoredWebhook;
import dev.shortener.store.StoredRecord;

/** The {@link EntryChecks} of a backup's records, kind by kind. */
final class RecordChecks {
    private static final int MAX_NAME_BYTES = 1024;

    private RecordChecks() {}

    static void requireRecord(StoredRecord record) {
        RecordKind kind = RecordKind.of(record)
                .filter(RecordKind.backedUp()::contains)
                .orElseThrow(() -> new ShortenerException(
                        Problem.INVALID_REQUEST, "This release does not know the record's kind. Use a newer release."));
        String name = record.name();
        require(!name.isEmpty() && Text.isPlain(name) && Text.fitsBytes(name, MAX_NAME_BYTES), "name");
        require(isTime(record.until()), "time");
        requireAttributes(record.attributes());
        switch (kind) {
            case SIGN_OUT -> requireReadable(() -> EndedSessions.of(record), "sessions");
            case ENDED_TOKENS -> requireReadable(() -> Revocations.createdUpTo(record), "time");
            case DOMAIN -> requireDomain(record);
            case PERSON -> requireReadable(() -> PersonRegistry.check(record), "id, name or times");
            case BLOCKED_HOST -> requireReadable(() -> BlockedHosts.read(record), "host or time");
            case ABUSE_REPORT -> requireReadable(() -> AbuseReports.check(record), "code, reason, target or times");
            case WEBHOOK -> requireReadable(() -> StoredWebhook.of(record), "id, URL, secret or time");
            case AUDIT_EVENT -> requireReadable(() -> EventFormat.read(record), "type, time or changes");
            default -> {}
        }
    }

    private static void requireDomain(StoredRecord record) {
        Domain domain = requireReadable(() -> DomainRecords.toDomain(record), "base URL");
        require(domain.name().equals(record.name()), "name, which is not its base URL's host");
        require(!ReservedCodes.hidesRoute(domain.basePath()), "base URL");
        require(record.until() == null, "time");
        require(
                record.attributes().values().stream().allMatch(url -> url.length() <= DomainEditor.MAX_URL_BYTES),
                "URLs");
        domain.rootUrl().ifPresent(url -> requireUrl(url, "root URL"));
        domain.notFoundUrl().ifPresent(url -> requireUrl(url, "not-found URL"));
    }
}
