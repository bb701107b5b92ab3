package dev.shortener.internal.transfer;

import dev.shortener.code.Code;
import dev.shortener.internal.Secret;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.transfer.IncomingLink.CodeKind;
import java.util.Optional;
import java.util.OptionalInt;

/** The codes of a file's links so far, where the store does not tell that a code comes twice in the file. Thread-safe. */
final class ClaimedCodes {
    /** The bit of a code's number that is set if its link is restricted, so that {@link OnwardRows} must not copy its target. */
    private static final int RESTRICTED = 1;

    private final HashedNumbers contents;

    ClaimedCodes(Secret secret, ReportBuilder report) {
        this.contents = new HashedNumbers(
                secret,
                () -> report.note(
                        "An import remembers 1,500,000 codes. A later one that comes twice may be taken for two links, or for a correction."));
    }

    /** Empty if the link's code was free; else whether an earlier row claimed it for the same link. */
    synchronized Optional<Boolean> claim(IncomingLink incoming) {
        int content = contentOf(incoming);
        int restricted = incoming.fields().isRestricted() ? RESTRICTED : 0;
        return isSame(contents.putIfAbsent(incoming.link().code().key(), content | restricted), content);
    }

    /** As {@link #claim}, but leaves a free code free. */
    synchronized Optional<Boolean> compare(IncomingLink incoming) {
        return isSame(contents.get(incoming.link().code().key()), contentOf(incoming));
    }

    /** Whether the link that claimed this code is {@link StoredFields#isRestricted restricted}; empty if none has. */
    synchronized Optional<Boolean> isRestricted(Code code) {
        OptionalInt number = contents.get(code.key());
        return number.isEmpty() ? Optional.empty() : Optional.of((number.getAsInt() & RESTRICTED) != 0);
    }

    /** All rows that reach a code derived from the target have that target, so their other fields tell them apart. */
    private int contentOf(IncomingLink incoming) {
        String content = incoming.kind() == CodeKind.OF_TARGET
                ? incoming.seedHash()
                : incoming.link().target().value();
        return contents.digest(content) & ~RESTRICTED;
    }

    private static Optional<Boolean> isSame(OptionalInt claimed, int content) {
        return claimed.isEmpty() ? Optional.empty() : Optional.of((claimed.getAsInt() & ~RESTRICTED) == content);
    }
}
