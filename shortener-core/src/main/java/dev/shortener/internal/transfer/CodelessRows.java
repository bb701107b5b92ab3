package dev.shortener.internal.transfer;

import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.internal.code.DerivedCodes;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.transfer.IncomingLink.CodeKind;
import java.util.Optional;

/**
 * Derives the codes of rows that have none. A row's link is sought under a code that follows from all its fields, which is
 * where release 1.0.0 put it. Failing that, its code follows from the target alone, so that a corrected row finds its link
 * again. Only a file's further rows with that target get the first kind of code, which no order of the rows can mix up.
 */
public final class CodelessRows {
    private final DerivedCodes derived;

    public CodelessRows(DerivedCodes derived) {
        this.derived = derived;
    }

    /** A text that two rows have in common exactly if they ask for the same link. */
    static String seedOf(StoredFields fields) {
        return fields.seed(Caller.ADMIN.id(), false);
    }

    Code soughtCode(String seed) {
        return derived.of(seed, DerivedCodes.LENGTH);
    }

    /** The link under its first code of this kind. */
    IncomingLink as(CodeKind kind, IncomingLink incoming) {
        return at(kind, DerivedCodes.LENGTH, incoming);
    }

    /** The link under its next code, since the present one is of no use to it; empty if it has no other. */
    Optional<IncomingLink> next(IncomingLink incoming) {
        int length = incoming.link().code().value().length();
        return switch (incoming.kind()) {
            case GIVEN -> Optional.empty();
            case SOUGHT -> Optional.of(as(CodeKind.OF_TARGET, incoming));
            case OF_TARGET, OF_FIELDS ->
                length < DerivedCodes.MAX_LENGTH
                        ? Optional.of(at(incoming.kind(), length + 1, incoming))
                        : Optional.empty();
        };
    }

    private IncomingLink at(CodeKind kind, int length, IncomingLink incoming) {
        String seed =
                kind == CodeKind.OF_TARGET ? "row " + incoming.link().target().value() : seedOf(incoming.fields());
        return incoming.at(derived.of(seed, length), kind);
    }
}
