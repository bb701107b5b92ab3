package dev.shortener.internal.transfer;

import dev.shortener.Problem;
import dev.shortener.code.Code;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.RowProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Adds up what became of the rows. A batch settles them out of order, so problems wait here until it ends. */
final class ReportBuilder {
    private static final int MAX_NAMED = 20;

    private final boolean dryRun;
    private final ImportListener listener;
    private final List<RowProblem> waiting = new ArrayList<>();
    private final List<RowProblem> listed = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Code> backAfterTakedown = new ArrayList<>();
    private long imported;
    private long unchanged;
    private long problems;
    private long returning;
    private long goneSince;
    private long takedowns;

    ReportBuilder(boolean dryRun, ImportListener listener) {
        this.dryRun = dryRun;
        this.listener = listener;
    }

    boolean isDryRun() {
        return dryRun;
    }

    void backAfterTakedown(Code code) {
        if (takedowns++ < MAX_NAMED) {
            backAfterTakedown.add(code);
        }
    }

    void admitted(ImportRule.Verdict verdict) {
        imported += verdict == ImportRule.Verdict.GONE_SINCE ? 0 : 1;
        goneSince += verdict == ImportRule.Verdict.GONE_SINCE ? 1 : 0;
        returning += verdict == ImportRule.Verdict.RETURNING ? 1 : 0;
    }

    void unchanged() {
        unchanged++;
    }

    void problem(long line, Problem problem, String detail) {
        waiting.add(new RowProblem(line, problem, detail));
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    /** Adds a note unless the count is zero. */
    void noteCount(String what, long count) {
        if (count > 0) {
            note(what + ": " + count + ".");
        }
    }

    /** Adds the notes on the links as a whole. */
    void endRun() {
        noteCount(
                "Links that seem to have been here before, so that their visits are not added to the totals and tags again",
                returning);
        noteCount(
                "Links that are missing here, and that a second restore of one backup does not bring back", goneSince);
        if (goneSince > 0) {
            note("To get them back, import this file into an empty store, export that, and import the export here.");
        }
        if (takedowns > 0) {
            String codes = backAfterTakedown.stream().map(Code::toString).collect(Collectors.joining(", "));
            note("Links that an admin had deleted from another key, and that come back: " + takedowns + " (" + codes
                    + (takedowns > MAX_NAMED ? ", and more" : "") + "). Delete them again if they should stay down.");
        }
    }

    void endBatch() {
        waiting.sort(Comparator.comparingLong(RowProblem::line));
        for (RowProblem problem : waiting) {
            if (problems++ < ImportReport.MAX_PROBLEMS) {
                listed.add(problem);
            }
            listener.problem(problem);
        }
        waiting.clear();
        listener.progress(imported, unchanged, problems);
    }

    ImportReport build() {
        return new ImportReport(dryRun, imported, unchanged, problems, listed, List.copyOf(notes));
    }
}
