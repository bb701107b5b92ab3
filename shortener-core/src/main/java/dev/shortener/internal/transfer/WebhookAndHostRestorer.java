package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNull;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.moderation.BlockedHosts;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.RecordWatch;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.webhook.StoredWebhook;
import dev.shortener.internal.webhook.WebhookEditor;
import dev.shortener.store.StoredRecord;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Restores the webhooks and the blocked hosts, which are bounded in number and which every instance follows. One serves one restore. */
final class WebhookAndHostRestorer {
    private static final Map<RecordKind, Integer> MOST =
            Map.of(RecordKind.WEBHOOK, StoredWebhook.MAX_WEBHOOKS, RecordKind.BLOCKED_HOST, BlockedHosts.MAX_HOSTS);

    private final Records records;
    private final ReportBuilder report;
    private final Map<RecordKind, Set<String>> names = new EnumMap<>(RecordKind.class);
    private final Set<RecordKind> unannounced = EnumSet.noneOf(RecordKind.class);
    private long webhooks;

    WebhookAndHostRestorer(Records records, ReportBuilder report) {
        this.records = records;
        this.report = report;
    }

    static boolean takes(RecordKind kind) {
        return MOST.containsKey(kind);
    }

    void requireRoomFor(RecordKind kind, String name) {
        int most = requireNonNull(MOST.get(kind));
        if (!names(kind).contains(name) && names(kind).size() >= most) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "The " + kind.id() + " " + name + " stays out: there are " + most
                            + " already, which is the most. Remove one, and import the file again.");
        }
    }

    void restore(RecordKind kind, StoredRecord record) {
        if (!names(kind).add(record.name())) {
            return;
        }
        webhooks += kind == RecordKind.WEBHOOK ? 1 : 0;
        if (!report.isDryRun()) {
            records.insert(
                    kind == RecordKind.WEBHOOK
                            ? WebhookEditor.restored(record)
                            : List.of(kind.record(record.name(), record.attributes(), null)));
        }
    }

    void flush() {
        if (!report.isDryRun()) {
            unannounced.forEach(kind -> RecordWatch.announce(records, kind));
        }
        unannounced.clear();
    }

    void finish() {
        report.noteCount("Webhooks that come with the backup, and are paused until an admin resumes them", webhooks);
    }

    private Set<String> names(RecordKind kind) {
        unannounced.add(kind);
        return names.computeIfAbsent(
                kind,
                same -> records.all(kind).stream()
                        .map(StoredRecord::name)
                        .collect(Collectors.toCollection(HashSet::new)));
    }
}
