package dev.shortener.files;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortener.code.Code;
import dev.shortener.store.Counts;
import dev.shortener.store.Row;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.Tombstone;
import dev.shortener.transfer.BackupEntry;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a backup's entries as JSON, one to a line. What is unset, false or zero is left out. */
final class BackupWriter {
    private BackupWriter() {}

    static String line(BackupEntry entry, int version) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        if (entry instanceof BackupEntry.Header header) {
            json.put("entry", "header")
                    .put("format", BackupFormat.NAME)
                    .put("version", version)
                    .put("id", header.id())
                    .put("created", header.created().toString())
                    .put("timeZone", header.zone().getId())
                    .put("secret", header.secret())
                    .put("nextId", header.nextId());
        } else if (entry instanceof BackupEntry.RecordEntry record) {
            putRecord(json.put("entry", "record"), record.record());
        } else if (entry instanceof BackupEntry.KeyEntry key) {
            json.put("entry", "key").put("id", key.key().id());
            putAttributes(json, key.key().attributes());
        } else if (entry instanceof BackupEntry.LinkEntry link) {
            putLink(json.put("entry", "link"), link.link());
            putCounts(json, link.counts());
        } else if (entry instanceof BackupEntry.DetailEntry detail) {
            putDetail(json.put("entry", "detail"), detail);
        } else if (entry instanceof BackupEntry.TombstoneEntry gone) {
            putTombstone(json.put("entry", "tombstone"), gone.tombstone());
        } else if (entry instanceof BackupEntry.ServiceTotals totals) {
            putCounts(json.put("entry", "totals").put("links", totals.links()), totals.counts());
        } else if (entry instanceof BackupEntry.TagTotals totals) {
            putCounts(json.put("entry", "tag").put("tag", totals.tag()), totals.counts());
        } else if (entry instanceof BackupEntry.DomainTotals totals) {
            putText(json.put("entry", "domain-totals").put("domain", totals.domain()), "tag", totals.tag());
            putCounts(json, totals.counts());
        } else {
            json.put("entry", "end").put("entries", ((BackupEntry.End) entry).entries());
        }
        return json + "\n";
    }

    private static void putRecord(ObjectNode json, StoredRecord record) {
        json.put("kind", record.kind()).put("name", record.name());
        putText(json, "until", record.until());
        putAttributes(json, record.attributes());
    }

    private static void putLink(ObjectNode json, StoredLink link) {
        putCode(json, link.code());
        json.put("url", link.target().value());
        putText(json, "created", link.created());
        putText(json, "expire", link.expire());
        putNumber(json, "maxVisits", link.maxVisits());
        if (link.kept()) {
            json.put("keepStats", true);
        }
        if (link.custom()) {
            json.put("custom", true);
        }
        putText(json, "creator", link.creator());
        putText(json, "tokenHash", link.tokenHash());
        putAttributes(json, link.attributes());
    }

    private static void putDetail(ObjectNode json, BackupEntry.DetailEntry detail) {
        switch (detail.scope().kind()) {
            case LINK -> putCode(json, Code.ofKey(detail.scope().name()));
            case TAG -> json.put("tag", detail.scope().name());
            case SERVICE -> {}
        }
        putText(json, "created", detail.created());
        DetailJson.write(detail.days(), json.putObject("days"));
    }

    private static void putTombstone(ObjectNode json, Tombstone tombstone) {
        putCode(json, tombstone.code());
        putText(json, "until", tombstone.until());
        putText(json, "creator", tombstone.creator());
        putText(json, "tokenHash", tombstone.tokenHash());
        putText(json, "requestId", tombstone.requestId());
    }

    private static void putCode(ObjectNode json, Code code) {
        json.put("code", code.value());
        putText(json, "domain", code.domain());
    }

    private static void putAttributes(ObjectNode json, Map<String, String> attributes) {
        new TreeMap<>(attributes)
                .forEach((name, value) -> json.withObjectProperty("attributes").put(name, value));
    }

    private static void putCounts(ObjectNode json, Counts counts) {
        putNumber(json, "visitors", counts.visitors());
        putNumber(json, "uniqueVisitors", counts.uniqueVisitors());
        counts.rows().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparing(Row::dimension).thenComparing(Row::name)))
                .forEachOrdered(row -> json.withObjectProperty("counts")
                        .withObjectProperty(requireNonNull(
                                BackupFormat.DIMENSIONS.get(row.getKey().dimension())))
                        .put(row.getKey().name(), row.getValue()));
    }

    private static void putText(ObjectNode json, String name, @Nullable Object value) {
        if (value != null) {
            json.put(name, value.toString());
        }
    }

    private static void putNumber(ObjectNode json, String name, long value) {
        if (value != 0) {
            json.put(name, value);
        }
    }
}
