package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNull;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.LinkSize;
import dev.shortener.internal.Secret;
import dev.shortener.internal.link.FieldRules;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.transfer.IncomingLink.CodeKind;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.store.StoredLink;
import dev.shortener.transfer.RowDifference;
import java.time.Clock;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Compares each row with the link that is here already, reports how they differ, and in an update edits the link. Thread-safe. */
final class RowUpdates implements PresentLinks {
    /** Bounds the rows that wait, as {@link IncomingLink#weight} counts: to about 20,000. Later ones are settled at once. */
    private static final long MAX_WAITING = 200_000;

    private static final int LEAST_WEIGHT = 10;

    /** A link's fields, and what its row would make of them. */
    private record Correction(IncomingLink incoming, StoredFields before, StoredFields after) {}

    private final BiConsumer<Code, LinkOptions> edit;
    private final ReportBuilder report;
    private final Clock clock;
    private final RepeatedTargets repeated;

    /** Null unless the run updates, where the second row with a code would otherwise undo the first. */
    private final @Nullable ClaimedCodes claimed;

    /** The rows that are known by their target alone. They wait, since a later row may have that target too. */
    private final Queue<Correction> waiting = new ConcurrentLinkedQueue<>();

    private final AtomicLong waitingWeight = new AtomicLong();

    RowUpdates(boolean updates, BiConsumer<Code, LinkOptions> edit, Secret secret, ReportBuilder report, Clock clock) {
        this.claimed = updates ? new ClaimedCodes(secret, report) : null;
        this.repeated = new RepeatedTargets(secret);
        this.edit = edit;
        this.report = report;
        this.clock = clock;
    }

    /** Hears of each row in the file's order. Empty unless it repeats a code in an update; else whether it has the same target. */
    Optional<Boolean> expect(IncomingLink incoming) {
        if (incoming.givenCode() == null) {
            repeated.add(incoming);
            return Optional.empty();
        }
        return claimed == null ? Optional.empty() : claimed.claim(incoming);
    }

    /** A row without a code is known by its target, so only a row with one can change a target. */
    @Override
    public boolean settle(IncomingLink incoming, StoredLink present) {
        if (!incoming.hasTargetOf(present) && (claimed == null || incoming.givenCode() == null)) {
            return false;
        }
        StoredFields before = StoredFields.of(present);
        var correction = new Correction(incoming, before, before.with(compared(incoming, before), incoming.fields()));
        if (correction.after().equals(before)) {
            report.unchanged();
        } else if (incoming.kind() == CodeKind.OF_TARGET
                && waitingWeight.addAndGet(LEAST_WEIGHT + incoming.weight() + LinkSize.chars(present) / 100)
                        <= MAX_WAITING) {
            waiting.add(correction);
        } else {
            settle(correction);
        }
        return true;
    }

    /** Settles the rows that have waited for the file's end. */
    void finish() {
        waiting.forEach(this::settle);
        waiting.clear();
    }

    private void settle(Correction correction) {
        IncomingLink incoming = correction.incoming();
        try {
            if (incoming.kind() == CodeKind.OF_TARGET && repeated.contains(incoming)) {
                throw new ShortenerException(
                        Problem.INVALID_REQUEST,
                        "Several rows have this URL and no code, and a link to it is here. So this row could be a correction or"
                                + " a further link. Give it a code: the link's, which the CSV export has, or a new one.");
            }
            if (claimed != null) {
                apply(correction);
            }
            String detail = FieldDifferences.describe(correction.before(), correction.after());
            report.differs(new RowDifference(incoming.line(), incoming.link().code(), detail), claimed != null);
        } catch (ShortenerException e) {
            report.problem(incoming.line(), incoming.givenCode(), e);
        }
    }

    /** Two hashes of one password differ, so a password counts only where the link has none or the row clears it. */
    private static Set<LinkField> compared(IncomingLink incoming, StoredFields link) {
        Set<LinkField> fields = EnumSet.of(LinkField.TARGET);
        fields.addAll(requireNonNull(incoming.row()).options().mentioned());
        if (link.has(LinkField.PASSWORD) && incoming.fields().has(LinkField.PASSWORD)) {
            fields.remove(LinkField.PASSWORD);
        }
        return fields;
    }

    private void apply(Correction correction) {
        Instant now = clock.instant();
        Code code = correction.incoming().link().code();
        StoredFields after = correction.after();
        String password = FieldRules.passwordIn(
                requireNonNull(correction.incoming().row()).options());
        LinkOptions changes = LinkOptions.none();
        for (LinkField field : correction.before().differingFrom(after)) {
            changes = changes.set(
                    field,
                    field == LinkField.PASSWORD ? password : after.values().get(field));
        }
        // The edit checks these too, but a dry run must refuse the same rows.
        FieldRules.requireTimes(changes.valuesAt(now), now);
        FieldRules.requireForwardable(code, FieldRules.requireConsistent(after, now));
        if (!report.isDryRun()) {
            edit.accept(code, changes);
        }
    }
}
