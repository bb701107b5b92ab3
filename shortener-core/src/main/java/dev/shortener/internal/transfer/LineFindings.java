package dev.shortener.internal.transfer;

import dev.shortener.transfer.ImportReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** What a report lists by line, such as its problems. A batch settles its rows out of order, so they wait here until it ends. */
final class LineFindings<T> {
    private final Comparator<T> byLine;
    private final Consumer<T> listener;
    private final List<T> waiting = new ArrayList<>();
    private final List<T> listed = new ArrayList<>();
    private long count;

    LineFindings(ToLongFunction<T> line, Consumer<T> listener) {
        this.byLine = Comparator.comparingLong(line);
        this.listener = listener;
    }

    void add(T finding) {
        waiting.add(finding);
    }

    void endBatch() {
        waiting.sort(byLine);
        waiting.forEach(listener);
        count += waiting.size();
        listed.addAll(waiting);
        listed.sort(byLine);
        listed.subList(Math.min(listed.size(), ImportReport.MAX_PROBLEMS), listed.size())
                .clear();
        waiting.clear();
    }

    long count() {
        return count;
    }

    List<T> first() {
        return listed;
    }
}
