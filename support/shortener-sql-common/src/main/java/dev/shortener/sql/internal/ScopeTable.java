package dev.shortener.sql.internal;

import static java.util.Objects.requireNonNull;

import dev.shortener.code.Code;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows of {@code scopes} that one transaction works on. They are read in batches, changed in memory, and saved once. */
final class ScopeTable {

    private static final long SERVICE = 0;

    private final Sql sql;
    private final Instant now;
    private final Map<Long, ScopeRow> rows = new LinkedHashMap<>();

    ScopeTable(Sql sql, Instant now) {
        this.sql = sql;
        this.now = now;
    }

    /** Deletes scopes with all their numbers, since a new link or tag may get the same id. */
    static void delete(Sql sql, List<Long> ids, boolean hasAllTables) {
        if (hasAllTables) {
            AddressTable.drop(sql, ids);
            sql.runIn("DELETE FROM {detail_logs} WHERE scope IN (?*)", ids);
            sql.runIn("DELETE FROM {detail_days} WHERE scope IN (?*)", ids);
        }
        sql.runIn("DELETE FROM {scopes} WHERE id IN (?*)", ids);
        sql.runIn("DELETE FROM {days} WHERE scope IN (?*)", ids);
    }

    /** The rows of these scopes, less those of links and tags that do not exist. */
    Map<Scope, ScopeRow> find(Collection<Scope> scopes) {
        return find(scopes, TagTable.find(sql, namesOf(Scope.Kind.TAG, scopes)));
    }

    /** As {@link #find}, but lists the tags that do not exist. */
    Map<Scope, ScopeRow> findOrAdd(Collection<Scope> scopes) {
        return find(scopes, TagTable.findOrAdd(sql, namesOf(Scope.Kind.TAG, scopes)));
    }

    void listTags(Collection<String> tags) {
        TagTable.findOrAdd(sql, tags);
    }

    ScopeRow ofNewLink(LinkHead link) {
        return rows.computeIfAbsent(link.id(), ScopeRow::new).of(link);
    }

    /** The rows with these ids, in order. */
    List<ScopeRow> load(List<Long> ids) {
        sql.listIn(
                        "SELECT id, visitors, uniques, few_addresses, counters FROM {scopes} WHERE id IN (?*)",
                        ScopeRow::new,
                        ids.stream().filter(id -> !rows.containsKey(id)).toList())
                .forEach(row -> rows.put(row.id(), row));
        return ids.stream().map(id -> rows.computeIfAbsent(id, ScopeRow::new)).toList();
    }

    void save() {
        List<ScopeRow> changed =
                rows.values().stream().filter(ScopeRow::isChanged).toList();
        AddressTable.add(sql, changed);
        sql.runEach("""
                INSERT INTO {scopes} (id, ranked_as, visitors, uniques, few_addresses, counters) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET visitors = excluded.visitors, uniques = excluded.uniques,
                    few_addresses = excluded.few_addresses, counters = excluded.counters""", changed, ScopeRow::columns);
        sql.runEach(
                "INSERT INTO {hour_sweeps} (hour, scope) VALUES (?, ?) ON CONFLICT (hour, scope) DO NOTHING",
                changed.stream()
                        .flatMap(row -> row.hourToSweep().map(hour -> Map.entry(hour, row.id())).stream())
                        .toList(),
                each -> Sql.row(each.getKey(), each.getValue()));
    }

    /** Tidies some scopes that hold old hours, and tells whether more may be waiting. An entry may outlive its scope. */
    boolean sweep(int limit) {
        long oldestHour = now.minus(Dimension.HOUR_LIFETIME).getEpochSecond() / 60;
        List<Map.Entry<Long, Long>> due = sql.list(
                "SELECT hour, scope FROM {hour_sweeps} WHERE hour < ? LIMIT ?",
                row -> Map.entry(row.getLong(1), row.getLong(2)),
                oldestHour,
                limit);
        sql.runEach(
                "DELETE FROM {hour_sweeps} WHERE hour = ? AND scope = ?",
                due,
                each -> Sql.row(each.getKey(), each.getValue()));
        Map<Long, Map<Row, Long>> days = new HashMap<>();
        load(due.stream().map(Map.Entry::getValue).distinct().toList()).stream()
                .filter(ScopeRow::isStored)
                .forEach(row -> days.put(row.id(), row.tidy(oldestHour)));
        DayTable.add(sql, days);
        save();
        return due.size() == limit;
    }

    private Map<Scope, ScopeRow> find(Collection<Scope> scopes, Map<String, Long> tags) {
        List<Code> codes =
                namesOf(Scope.Kind.LINK, scopes).stream().map(Code::ofKey).toList();
        Map<Code, LinkHead> existing = LinkTable.existing(sql, codes, now);
        List<LinkHead> links = codes.stream()
                .flatMap(code -> Stream.ofNullable(existing.get(code)))
                .toList();

        Map<Scope, Long> ids = new HashMap<>();
        links.forEach(link -> ids.put(Scope.link(link.code()), link.id()));
        tags.forEach((tag, id) -> ids.put(Scope.tag(tag), id));
        if (scopes.contains(Scope.SERVICE)) {
            ids.put(Scope.SERVICE, SERVICE);
        }
        load(List.copyOf(ids.values()));
        links.forEach(link -> requireNonNull(rows.get(link.id())).of(link));
        return ids.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, each -> requireNonNull(rows.get(each.getValue()))));
    }

    private static List<String> namesOf(Scope.Kind kind, Collection<Scope> scopes) {
        return scopes.stream()
                .filter(scope -> scope.kind() == kind)
                .map(Scope::name)
                .toList();
    }
}
