package dev.shortener.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.code.Code;
import dev.shortener.store.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * One part of the store, whose keys share a Cluster slot so that one script can use them together. It builds the groups
 * of keys that {@code prelude.lua} defines: partition keys, scope keys, link keys and index keys.
 */
final class Partition {
    private final ScriptRunner runner;
    private final byte[][] names;
    private final List<byte[]> partitionKeys;

    /** @param prefix the namespace and the hash tag, as they go before every key */
    Partition(ScriptRunner runner, String prefix) {
        this.runner = runner;
        this.names =
                Arrays.stream(KeyName.values()).map(name -> name.after(prefix)).toArray(byte[][]::new);
        this.partitionKeys = Stream.of(
                        KeyName.BY_CREATION,
                        KeyName.BY_EXPIRY,
                        KeyName.DORMANT,
                        KeyName.RANKING,
                        KeyName.TOTAL_URLS,
                        KeyName.TAGS,
                        KeyName.HOUR_QUEUE,
                        KeyName.DETAIL_BY_AGE,
                        KeyName.REVISION,
                        KeyName.SERVICE_UNIQUES,
                        KeyName.SERVICE_SERIES,
                        KeyName.SERVICE_VISITORS,
                        KeyName.SERVICE_ROWS,
                        KeyName.SERVICE_VIEWS)
                .map(name -> name.after(prefix))
                .toList();
    }

    ScriptCall call(Script script) {
        return new ScriptCall(runner, script);
    }

    /** Starts a call whose first keys are the partition keys. */
    ScriptCall callWithIndexes(Script script) {
        return call(script).keys(partitionKeys);
    }

    /** Starts a call with the record keys and the argument {@code ids}, as {@code parts/records.lua} takes them. */
    ScriptCall callWithRecords(Script script, List<String> ids) {
        ScriptCall call = call(script).key(key(KeyName.RECORDS)).key(key(KeyName.RECORDS_BY_LAPSE));
        ids.forEach(id -> call.key(key(KeyName.RECORD, id)));
        return call.with("ids", ids);
    }

    /** Runs ZRANGE on one of the indexes. */
    ScriptReply range(KeyName index, String... arguments) {
        return call(Lua.RANGE).key(key(index)).with("range", List.of(arguments)).run();
    }

    @SuppressWarnings("EnumOrdinal") // An array is the fastest look-up, and every visit builds four keys.
    byte[] key(KeyName name) {
        return names[name.ordinal()];
    }

    byte[] key(KeyName name, String subject) {
        return key(name, subject.getBytes(UTF_8));
    }

    List<byte[]> indexKeys() {
        return List.of(key(KeyName.BY_TERM), key(KeyName.EXPIRING_TERMS), key(KeyName.INDEX_BUILD));
    }

    /** All of a link's keys. */
    List<byte[]> linkKeys(Code code) {
        List<byte[]> keys = new ArrayList<>(countingKeys(code.key()));
        keys.add(key(KeyName.LINK_SERIES, code.key()));
        keys.add(key(KeyName.LINK_DETAIL, code.key()));
        keys.addAll(noteKeys(code));
        return keys;
    }

    /** The first four link keys, which every visit adds to. */
    List<byte[]> countingKeys(String codeKey) {
        byte[] subject = codeKey.getBytes(UTF_8);
        return List.of(
                key(KeyName.LINK, subject),
                key(KeyName.LINK_BROWSERS, subject),
                key(KeyName.LINK_UNIQUES, subject),
                key(KeyName.LINK_VIEWS, subject));
    }

    /** The last two link keys, which all letter cases of the code share: tombstones and custom codes. */
    List<byte[]> noteKeys(Code code) {
        byte[] subject = code.folded().getBytes(UTF_8);
        return List.of(key(KeyName.TOMBSTONES, subject), key(KeyName.TWINS, subject));
    }

    /** The keys with a scope's visitors, rows and views. */
    List<byte[]> scopeKeys(Scope scope) {
        String name = scope.name();
        return switch (scope.kind()) {
            case LINK -> List.of(key(KeyName.LINK, name), key(KeyName.LINK, name), key(KeyName.LINK_VIEWS, name));
            case TAG ->
                List.of(key(KeyName.TAG_VISITORS, name), key(KeyName.TAG_ROWS, name), key(KeyName.TAG_VIEWS, name));
            case SERVICE ->
                List.of(key(KeyName.SERVICE_VISITORS), key(KeyName.SERVICE_ROWS), key(KeyName.SERVICE_VIEWS));
        };
    }

    /** The keys with a scope's log of detail, which is beside its rows, and with its days of detail. */
    List<byte[]> detailKeys(Scope scope) {
        byte[] days = switch (scope.kind()) {
            case LINK -> key(KeyName.LINK_DETAIL, scope.name());
            case TAG -> key(KeyName.TAG_DETAIL, scope.name());
            case SERVICE -> key(KeyName.SERVICE_DETAIL);
        };
        return List.of(scopeKeys(scope).get(1), days);
    }

    private byte[] key(KeyName name, byte[] subject) {
        byte[] start = key(name);
        byte[] key = Arrays.copyOf(start, start.length + subject.length);
        System.arraycopy(subject, 0, key, start.length, subject.length);
        return key;
    }
}
