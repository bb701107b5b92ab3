package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.index.OrderedLookups;
import dev.shortener.internal.link.ForwardingFilter;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.transfer.ImportRule.Verdict;
import dev.shortener.internal.transfer.IncomingLink.CodeKind;
import dev.shortener.internal.work.Futures;
import dev.shortener.link.LinkField;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Insertion;
import dev.shortener.store.Lookup;
import dev.shortener.store.Store;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository.Inserted;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Inserts imported links whose codes are free, and reports or moves those whose codes are taken. Several threads can use it if
 * they can use its rule.
 */
final class ImportPlacer {
    /**
     * What became of a call's links, apart from those that are only reported.
     *
     * @param moved those that need another derived code, each under the next one, which is yet to be placed
     */
    record Placed(List<IncomingLink> stored, List<IncomingLink> moved) {}

    private record Admitted(IncomingLink incoming, Verdict verdict) {}

    private final Store store;
    private final ForwardingFilter filter;
    private final CodelessRows codeless;
    private final CoreSettings settings;
    private final ImportRule rule;
    private final PresentLinks present;
    private final ReportBuilder report;

    /** The codes that were free and are derived from a target. In a dry run, which stores nothing, all that were free. */
    private final ClaimedCodes claimed;

    /** Whether most links of the last call were stored. The next ones are then inserted with no look at their codes first. */
    private volatile boolean expectsFreeCodes;

    ImportPlacer(
            Store store,
            ForwardingFilter filter,
            CodelessRows codeless,
            CoreSettings settings,
            ImportRule rule,
            PresentLinks present,
            ReportBuilder report,
            ClaimedCodes claimed) {
        this.store = store;
        this.filter = filter;
        this.codeless = codeless;
        this.settings = settings;
        this.rule = rule;
        this.present = present;
        this.report = report;
        this.claimed = claimed;
    }

    /** Places links of one partition, no more than one store call takes. */
    Placed place(List<IncomingLink> call) {
        Instant now = settings.clock().instant();
        Placed placed = new Placed(new ArrayList<>(), new ArrayList<>());
        List<IncomingLink> unplaced = call;
        Verdict ifFree = rule.verdictWithoutTombstone().orElse(null);
        if (expectsFreeCodes
                && ifFree != null
                && call.stream().noneMatch(each -> each.givenCode() == null || each.lacksPassword())) {
            unplaced =
                    insert(call.stream().map(each -> new Admitted(each, ifFree)).toList(), false, placed, now);
        }
        // A link that this insert does not store came twice in the call, or somebody else has just taken its code.
        List<IncomingLink> taken = insert(admit(unplaced, placed, now), true, placed, now);
        lookAt(taken, now, (incoming, found) -> onCodeTaken(incoming, found.link(), placed));
        expectsFreeCodes = 2 * placed.stored().size() > call.size();
        return placed;
    }

    /** Looks at the links' codes, settles those that need no insert, and returns the others. */
    private List<Admitted> admit(List<IncomingLink> links, Placed placed, Instant now) {
        List<Admitted> admitted = new ArrayList<>();
        lookAt(
                links,
                now,
                (incoming, found) -> admit(incoming, found, placed)
                        .ifPresent(verdict -> admitted.add(new Admitted(incoming, verdict))));
        return admitted;
    }

    private Optional<Verdict> admit(IncomingLink incoming, Lookup found, Placed placed) {
        CountedLink holder = found.link();
        Tombstone gone = found.tombstoneOf(incoming.link().code()).orElse(null);
        boolean ofTarget = incoming.kind() == CodeKind.OF_TARGET;
        if (incoming.lacksPassword()
                && (holder == null || !StoredFields.of(holder.link()).has(LinkField.PASSWORD))) {
            report.problem(
                    incoming.line(),
                    incoming.givenCode(),
                    new ShortenerException(
                            Problem.INVALID_REQUEST,
                            "The link has a password, and would be open here. Create it again with its code and a password."));
        } else if (holder != null) {
            (ofTarget ? claimed.compare(incoming) : Optional.<Boolean>empty())
                    .ifPresentOrElse(
                            same -> onCodeClaimed(incoming, same, placed), () -> onCodeTaken(incoming, holder, placed));
        } else if (incoming.kind() == CodeKind.SOUGHT && gone == null) {
            // With a tombstone it stays: a deleted link comes back where its short URL points.
            moveOn(incoming, placed);
        } else {
            Verdict verdict = rule.judge(incoming, gone);
            boolean goesIn = verdict != Verdict.GONE_SINCE;
            Optional<Boolean> sameAsEarlier =
                    goesIn && (ofTarget || report.isDryRun()) ? claimed.claim(incoming) : Optional.empty();
            if (sameAsEarlier.isEmpty() && goesIn && !report.isDryRun()) {
                return Optional.of(verdict);
            }
            sameAsEarlier.ifPresentOrElse(
                    same -> onCodeClaimed(incoming, same, placed), () -> report.admitted(verdict));
        }
        return Optional.empty();
    }

    /** Returns the links that were not stored. */
    private List<IncomingLink> insert(List<Admitted> admitted, boolean overTombstones, Placed placed, Instant now) {
        if (admitted.isEmpty()) {
            return List.of();
        }
        List<Insertion> insertions = admitted.stream()
                .map(each ->
                        each.incoming().insertion(settings.tombstones(), overTombstones, each.verdict() == Verdict.NEW))
                .toList();
        insertions.stream().map(each -> filter.add(each.link())).toList().forEach(Futures::await);
        List<Inserted> results = store.urls().insert(insertions, now);
        List<IncomingLink> left = new ArrayList<>();
        for (int i = 0; i < admitted.size(); i++) {
            if (results.get(i) == Inserted.STORED) {
                report.admitted(admitted.get(i).verdict());
                placed.stored().add(admitted.get(i).incoming());
            } else {
                left.add(admitted.get(i).incoming());
            }
        }
        return left;
    }

    /** Reads a few at a time, since the links that have the codes can be large. */
    private void lookAt(List<IncomingLink> links, Instant now, BiConsumer<IncomingLink, Lookup> action) {
        Iterator<Lookup> found =
                OrderedLookups.of(links.stream().map(each -> each.link().code()).toList(), store, now);
        links.forEach(each -> action.accept(each, found.next()));
    }

    private void onCodeTaken(IncomingLink incoming, @Nullable CountedLink holder, Placed placed) {
        if (holder == null) {
            refuse(incoming, "was taken until a moment ago. Import the file again.");
        } else if (!present.settle(incoming, holder.link())) {
            moveOn(incoming, placed);
        }
    }

    private void onCodeClaimed(IncomingLink incoming, boolean forSameLink, Placed placed) {
        if (forSameLink) {
            report.unchanged();
        } else if (incoming.kind() == CodeKind.OF_TARGET) {
            placed.moved().add(codeless.as(CodeKind.OF_FIELDS, incoming));
        } else {
            moveOn(incoming, placed);
        }
    }

    /** Gives a link whose code is derived the next one, and refuses any other. */
    private void moveOn(IncomingLink incoming, Placed placed) {
        codeless.next(incoming)
                .ifPresentOrElse(
                        placed.moved()::add,
                        () -> refuse(incoming, "is taken by a link to another URL, which stays as it is."));
    }

    private void refuse(IncomingLink incoming, String why) {
        Code code = incoming.link().code();
        report.problem(incoming.line(), code, Problem.CODE_TAKEN, "The code '" + code + "' " + why);
    }
}
