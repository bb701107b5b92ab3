package dev.shortener.internal.access;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.internal.record.Records;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A takedown is an admin's delete of a link that another key made. That key can never have the code again, in any letter
 * case, although it may use the codes of the links that it deleted itself.
 */
public final class Takedowns {
    private final Records records;

    public Takedowns(Records records) {
        this.records = records;
    }

    /** Whether this caller's delete of this link is a takedown. Nothing can be closed to the built-in admin. */
    public static boolean isTakedown(StoredLink link, Rights rights) {
        String creator = link.creator();
        return rights.isAdmin()
                && creator != null
                && !creator.equals(rights.creator())
                && !creator.equals(Caller.ADMIN.id());
    }

    public void remember(StoredLink link) {
        if (records.areKeptNow()) {
            records.insertEvenIfFull(RecordKind.TAKEDOWN.record(nameOf(link.creator(), link.code()), Map.of(), null));
        }
    }

    /** Whether the code is closed to this caller. */
    public CompletableFuture<Boolean> bars(Rights rights, Code code) {
        return rights.isAdmin() || rights.creator() == null
                ? completedFuture(false)
                : records.findAsync(RecordKind.TAKEDOWN, nameOf(rights.creator(), code))
                        .thenApply(Optional::isPresent);
    }

    /** The codes of those of these links that were taken down from their creator. */
    public Set<Code> among(List<StoredLink> links) {
        List<StoredLink> owned =
                links.stream().filter(link -> link.creator() != null).toList();
        List<Optional<StoredRecord>> found = records.find(
                RecordKind.TAKEDOWN,
                owned.stream().map(link -> nameOf(link.creator(), link.code())).toList());
        return IntStream.range(0, owned.size())
                .filter(i -> found.get(i).isPresent())
                .mapToObj(i -> owned.get(i).code())
                .collect(Collectors.toSet());
    }

    private static String nameOf(@Nullable String creator, Code code) {
        return requireNonNull(creator) + (code.domain() == null ? "" : "@" + code.domain()) + " "
                + Text.foldAscii(code.value());
    }
}
