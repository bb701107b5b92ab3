package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.RowDifference;
import dev.shortener.transfer.RowProblem;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds up what became of the rows. Any thread can tell it of a row, but only between batches is it ended or built. */
final class ReportBuilder {
    private static final int MAX_REFUSED_CODES = 50_000;

    private final Set<Code> refusedCodes = new HashSet<>();
    private final boolean dryRun;
    private final ImportListener listener;
    private final LineFindings<RowProblem> problems;
    private final LineFindings<RowDifference> differences;
    private final Set<String> notes = new LinkedHashSet<>();
    private final NamedCount<Code> backAfterTakedown = new NamedCount<>();
    private long imported;
    private long unchanged;
    private long updated;
    private long returning;
    private long goneSince;

    ReportBuilder(boolean dryRun, ImportListener listener) {
        this.dryRun = dryRun;
        this.listener = listener;
        this.problems = new LineFindings<>(RowProblem::line, listener::problem);
        this.differences = new LineFindings<>(RowDifference::line, listener::difference);
    }

    boolean isDryRun() {
        return dryRun;
    }

    void backAfterTakedown(Code code) {
        backAfterTakedown.add(code);
    }

    synchronized void admitted(ImportRule.Verdict verdict) {
        imported += verdict == ImportRule.Verdict.GONE_SINCE ? 0 : 1;
        goneSince += verdict == ImportRule.Verdict.GONE_SINCE ? 1 : 0;
        returning += verdict == ImportRule.Verdict.RETURNING ? 1 : 0;
    }

    synchronized void unchanged() {
        unchanged++;
    }

    synchronized void differs(RowDifference difference, boolean applied) {
        differences.add(difference);
        updated += applied ? 1 : 0;
        unchanged += applied ? 0 : 1;
    }

    void problem(long line, @Nullable Code code, ShortenerException why) {
        problem(line, code, why.problem(), (code == null ? "" : "'" + code + "': ") + why.getMessage());
    }

    synchronized void problem(long line, @Nullable Code code, Problem problem, String detail) {
        problems.add(new RowProblem(line, problem, detail));
        if (code != null && refusedCodes.size() < MAX_REFUSED_CODES) {
            refusedCodes.add(code);
        }
    }

    /** Whether a row with this code has had a problem. Past many such rows the answer is always yes. */
    synchronized boolean mayHaveRefused(Code code) {
        return refusedCodes.size() == MAX_REFUSED_CODES || refusedCodes.contains(code);
    }

    synchronized void note(String sentence) {
        notes.add(sentence);
    }

    /** Adds a note unless the count is zero. */
    void noteCount(String what, long count) {
        if (count > 0) {
            note(what + ": " + count + ".");
        }
    }

    /** Adds a note that names the first few things, unless there are none. */
    void noteCount(String what, NamedCount<?> things, String advice) {
        if (things.count() > 0) {
            note((what + ": " + things.count() + " (" + things.names() + "). " + advice).strip());
        }
    }

    /** Adds the notes on the links as a whole. */
    void endRun() {
        if (differences.count() > updated) {
            NamedCount<Long> lines = new NamedCount<>();
            differences.first().forEach(difference -> lines.add(difference.line()));
            note("Rows that differ from their link, which stays as it is: " + differences.count() + " (line "
                    + lines.names() + "). An import with the option to update applies them.");
        }
        noteCount(
                "Links that seem to have been here before, so that their visits are not added to the totals and tags again",
                returning);
        noteCount(
                "Links that are missing here, and that a second restore of one backup does not bring back", goneSince);
        if (goneSince > 0) {
            note("To get them back, import this file into an empty store, export that, and import the export here.");
        }
        noteCount(
                "Links that an admin had deleted from another key, and that come back",
                backAfterTakedown,
                "Delete them again if they should stay down.");
    }

    void endBatch() {
        problems.endBatch();
        differences.endBatch();
        listener.progress(imported, unchanged, problems.count());
    }

    ImportReport build() {
        return new ImportReport(
                dryRun,
                imported,
                unchanged,
                problems.count(),
                problems.first(),
                List.copyOf(notes),
                updated,
                differences.count(),
                differences.first());
    }
}
