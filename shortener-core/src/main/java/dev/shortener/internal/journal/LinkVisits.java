package dev.shortener.internal.journal;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import dev.shortener.internal.detail.ByteReader;
import dev.shortener.internal.detail.ByteWriter;
import dev.shortener.internal.detail.DetailFormat;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.Tally;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Visits to one link that are counted together or not at all. The collections are not copied.
 *
 * <p>In the journal it is the code's key, the tags after their number, and the length of the rest. The rest is {@code
 * created} in microseconds, whether {@code raised}, each kind with its count after their number, and the addresses.
 *
 * @param created when the link was, so that a later link with its code inherits nothing
 * @param raised whether the store adds the visitors to the link as it takes them, because the link has a visit limit
 * @param addresses keyed hashes
 */
public record LinkVisits(
        Code code,
        Instant created,
        boolean raised,
        List<String> tags,
        Map<VisitKind, Long> kinds,
        Collection<Long> addresses) {

    public long visitors() {
        long visitors = 0;
        for (Map.Entry<VisitKind, Long> kind : kinds.entrySet()) {
            visitors += kind.getKey().who().bot() ? 0 : kind.getValue();
        }
        return visitors;
    }

    /**
     * Bounds both its memory and a store's work. The first kind of visit has seven rows and a later one about one more,
     * for the link and again for every tag.
     */
    public int weight() {
        int rows = kinds.isEmpty() ? 0 : 6 + kinds.size();
        return 1 + 2 * kinds.size() + rows * (1 + tags.size()) + addresses.size();
    }

    /** A copy that has no visit and no tag. */
    public LinkVisits emptied() {
        return new LinkVisits(code, created, raised, List.of(), Map.of(), List.of());
    }

    /** For a store without a journal. */
    Tally toTally(@Nullable String version) {
        Map<Row, Long> rows = new HashMap<>();
        kinds.forEach((kind, count) -> kind.addTo(rows, count, Scope.Kind.LINK));
        return new Tally(code, version, visitors(), rows, new HashSet<>(addresses), tags);
    }

    /** No bytes at all if there is nothing to count and no tag to list. */
    byte[] toBytes() {
        if (kinds.isEmpty() && tags.isEmpty()) {
            return new byte[0];
        }
        ByteWriter rest = new ByteWriter()
                .number(created.getEpochSecond() * 1_000_000 + created.getNano() / 1000)
                .number(raised ? 1 : 0)
                .number(kinds.size());
        kinds.forEach((kind, count) -> DetailFormat.write(
                kind.who(),
                rest.number(DetailFormat.numberOf(kind.day()))
                        .number(kind.hour())
                        .number(count)));
        addresses.forEach(rest::fixed);
        byte[] restBytes = rest.toBytes();
        ByteWriter out = new ByteWriter().text(code.key()).number(tags.size());
        tags.forEach(out::text);
        return out.number(restBytes.length).raw(restBytes).toBytes();
    }

    /** The start of an entry, which says whose statistics it adds to. */
    record Head(String key, List<String> tags, int end) {

        /** Empty for the default one. No code has a control character, so most keys need no more than this look. */
        String domain() {
            return Text.isPlain(key) ? "" : requireNonNullElse(Code.ofKey(key).domain(), "");
        }

        /** Leaves the reader at the rest of the entry. */
        static Head read(ByteReader in) {
            String key = in.text();
            List<String> tags = new ArrayList<>(0);
            for (int left = in.smallNumber(); left > 0; left--) {
                tags.add(in.text());
            }
            int length = in.smallNumber();
            return new Head(key, tags, in.position() + length);
        }
    }

    /** The rest of an entry, taken as it is read. */
    record Rest(Instant created, boolean raised) {

        static Rest read(ByteReader in) {
            long micros = in.number();
            return new Rest(Instant.ofEpochSecond(micros / 1_000_000, micros % 1_000_000 * 1000), in.number() == 1);
        }

        void readVisits(ByteReader in, Head head, ObjLongConsumer<VisitKind> kinds, LongConsumer addresses) {
            for (int left = in.smallNumber(); left > 0; left--) {
                LocalDate day = DetailFormat.dayOf(in.number());
                long hour = in.number();
                long count = in.number();
                kinds.accept(new VisitKind(day, hour, DetailFormat.readCombination(in)), count);
            }
            while (in.position() < head.end()) {
                addresses.accept(in.fixed());
            }
        }
    }
}
