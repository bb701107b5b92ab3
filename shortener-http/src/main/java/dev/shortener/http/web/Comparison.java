package dev.shortener.http.web;

/** A period's visits beside those of the period before, which are those of {@code daysBefore}. */
record Comparison(long visits, long visitsBefore, DateRange daysBefore) {
    boolean rose() {
        return visits > visitsBefore;
    }

    boolean fell() {
        return visits < visitsBefore;
    }

    /** Such as {@code +12%}. A rise from nothing has no percentage, so it is given in visits. */
    String change() {
        if (visits == visitsBefore) {
            return "No change";
        }
        long difference = Math.abs(visits - visitsBefore);
        String sign = rose() ? "+" : "−";
        if (visitsBefore == 0) {
            return sign + Formats.number(difference);
        }
        double percent = 100.0 * difference / visitsBefore;
        // Only a fall to nothing is all of 100%.
        long rounded = Math.min(Math.round(percent), fell() && visits > 0 ? 99 : Long.MAX_VALUE);
        return sign + (percent < 1 ? Formats.decimal(Math.max(0.1, percent)) : Formats.number(rounded)) + "%";
    }
}
