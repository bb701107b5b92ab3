package dev.shortener.store;

import dev.shortener.Experimental;

/** The two ports that reports by period need. A store has both or neither. */
@Experimental
public record ReportStore(VisitJournal journal, DetailRepository details) {}
