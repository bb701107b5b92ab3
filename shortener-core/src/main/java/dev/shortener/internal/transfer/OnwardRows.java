package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNull;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Slices;
import dev.shortener.internal.link.ForwardingLinks;
import dev.shortener.internal.link.LinkUrls;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.target.Location;
import dev.shortener.internal.work.Futures;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkValues;
import dev.shortener.store.CountedLink;
import dev.shortener.transfer.ImportRow;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Rows whose URL is one of this shortener's own short URLs. No link may have such a target, so each gets the targets of the
 * link that it leads to. That link may come later in the file, so the rows wait for its end. One serves one import.
 */
final class OnwardRows {
    /** As many redirects as a browser follows. */
    private static final int MAX_STEPS = 20;

    /** Bounds the memory of the waiting rows, in characters. */
    private static final long MAX_SIZE = 20_000_000;

    private static final int CHARS_PER_ROW = 300;

    /** Takes a row that has become an ordinary one, or whose URL stays a short URL since its link is only compared or counted. */
    interface Receiver {
        void add(long line, ImportRow row, @Nullable String domain, boolean isTargetKnown);
    }

    private record Waiting(
            long line, ImportRow row, @Nullable String domain, Code leadsTo) {}

    private final ForwardingLinks links;
    private final LinkLoader loader;
    private final ClaimedCodes claimed;
    private final ReportBuilder report;
    private List<Waiting> waiting = new ArrayList<>();
    private long size;
    private long resolved;
    private final Set<Code> resolvedCodes = new HashSet<>();

    /** In a dry run, {@code claimed} has the codes of the links that would have been stored. */
    OnwardRows(ForwardingLinks links, ClaimedCodes claimed, LinkLoader loader, ReportBuilder report) {
        this.links = links;
        this.claimed = claimed;
        this.loader = loader;
        this.report = report;
    }

    void add(long line, ImportRow row, @Nullable String domain, Code leadsTo) {
        Waiting next = new Waiting(line, row, domain, leadsTo);
        long chars = CHARS_PER_ROW
                + row.options().toText().values().stream()
                        .mapToLong(String::length)
                        .sum()
                + row.url().length();
        if (size + chars > MAX_SIZE) {
            refuse(next, "and too many such rows came before it. Import the rest as a file of their own.");
            return;
        }
        size += chars;
        waiting.add(next);
    }

    /** Loads the rows a step at a time: first those that lead to a link, then those that lead to one of these, and so on. */
    void finish(Receiver receiver) {
        loader.flush();
        if (waiting.isEmpty()) {
            return;
        }
        passOnThoseHere(receiver);
        for (int step = 0, before = -1; step < MAX_STEPS && !waiting.isEmpty() && waiting.size() != before; step++) {
            before = waiting.size();
            Set<Code> pending = pendingCodes();
            lookUp(
                    each -> Optional.of(each.leadsTo()).filter(code -> !pending.contains(code)),
                    (each, found) -> resolve(each, found, receiver));
        }
        refuseTheRest();
        report.noteCount("Rows that lead to another short link, and get that link's target", resolved);
    }

    /**
     * Passes on the rows whose link is here already with that very URL, as it is if the URL's host became this
     * shortener's later.
     */
    private void passOnThoseHere(Receiver receiver) {
        lookUp(OnwardRows::codeOf, (each, found) -> {
            CountedLink own = found.lookup().link();
            boolean isHere = own != null
                    && codeOf(each).equals(Optional.of(own.link().code()))
                    && own.link().target().value().equals(each.row().url().strip());
            if (isHere) {
                receiver.add(each.line(), each.row(), each.domain(), false);
            }
            return isHere;
        });
    }

    /** Finds the link with a code of each waiting row that has one. The rows that the action does not settle go on waiting. */
    private void lookUp(Function<Waiting, Optional<Code>> codes, BiPredicate<Waiting, ForwardingLinks.Found> settles) {
        List<Waiting> rows = waiting;
        waiting = new ArrayList<>();
        for (List<Waiting> some : Slices.of(rows, Limits.STORE_CALL)) {
            List<Optional<CompletableFuture<ForwardingLinks.Found>>> lookups = some.stream()
                    .map(each -> codes.apply(each)
                            .map(code -> links.find(code.domain(), Visit.of(code.value(), Visitor.probe()))))
                    .toList();
            for (int i = 0; i < some.size(); i++) {
                if (lookups.get(i).isEmpty()
                        || !settles.test(
                                some.get(i), Futures.await(lookups.get(i).get()))) {
                    waiting.add(some.get(i));
                }
            }
        }
        loader.flush();
    }

    private boolean resolve(Waiting each, ForwardingLinks.Found found, Receiver receiver) {
        CountedLink stored = found.lookup().link();
        StoredFields fields = stored == null ? null : StoredFields.of(stored.link());
        Optional<Boolean> restricted =
                fields == null ? claimed.isRestricted(each.leadsTo()) : Optional.of(fields.isRestricted());
        Code meant = stored == null ? each.leadsTo() : stored.link().code();
        if (report.mayHaveRefused(meant)) {
            refuse(each, "but the file's row for '" + meant + "' has a problem.");
        } else if (restricted.isEmpty()) {
            return false;
        } else if (restricted.get()) {
            refuse(
                    each,
                    "and that link is disabled or has a password, a limit or a time, which this row would get around.");
        } else {
            resolved++;
            codeOf(each).ifPresent(resolvedCodes::add);
            receiver.add(
                    each.line(),
                    fields == null ? each.row() : following(each.row(), fields, found),
                    each.domain(),
                    fields != null);
        }
        return true;
    }

    /** The row with the link's URLs, each as a visit to the row's own URL would have come out. */
    private static ImportRow following(ImportRow row, StoredFields link, ForwardingLinks.Found found) {
        boolean passesPathsOn =
                row.options().valuesAt(Instant.EPOCH).has(LinkField.FORWARD_PATH) && !found.isForwarded();
        LinkValues urls = LinkUrls.checked(link.values(), url -> {
            String withPath = link.has(LinkField.FORWARD_PATH) && !passesPathsOn
                    ? found.rest().into(url).orElse(url)
                    : url;
            return Location.after(row.url().strip(), withPath, link.has(LinkField.FORWARD_QUERY));
        });
        LinkOptions options = row.options();
        if (link.varies() && !new StoredFields(options.valuesAt(Instant.EPOCH)).varies()) {
            options = options.rules(urls.rules()).split(urls.split().isEmpty() ? null : urls.split());
        }
        String target = requireNonNull(urls.get(LinkField.TARGET, String.class));
        return RowConverter.with(row, target, options);
    }

    private void refuseTheRest() {
        Map<Code, Code> steps = new HashMap<>();
        waiting.forEach(each -> codeOf(each).ifPresent(code -> steps.putIfAbsent(code, each.leadsTo())));
        for (Waiting each : waiting) {
            Code end = each.leadsTo();
            for (int step = 0; step < MAX_STEPS; step++) {
                end = steps.getOrDefault(end, end);
            }
            boolean endless = steps.containsKey(end) || resolvedCodes.contains(end);
            refuse(
                    each,
                    endless
                            ? "in a circle of short links, or a chain of more than " + MAX_STEPS + "."
                            : "but no link '" + end + "' is here or comes with the file.");
        }
        waiting.clear();
        loader.flush();
    }

    private Set<Code> pendingCodes() {
        return waiting.stream().flatMap(each -> codeOf(each).stream()).collect(Collectors.toSet());
    }

    private static Optional<Code> codeOf(Waiting each) {
        return Optional.ofNullable(each.row().code()).map(code -> code.on(each.domain()));
    }

    private void refuse(Waiting each, String why) {
        loader.refuse(
                each.line(),
                codeOf(each).orElse(null),
                new ShortenerException(Problem.OWN_URL, "The row leads to a short URL of this shortener, " + why));
    }
}
