package dev.shortener.stats;

import java.time.LocalDate;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which visits a report is about. Immutable: each method that narrows it returns a copy. */
public final class ReportQuery {

    private static final ReportQuery ALL = new ReportQuery(null, null, null, Map.of());

    private final @Nullable LocalDate from;
    private final @Nullable LocalDate to;
    private final @Nullable String domain;
    private final Map<Facet, String> filters;

    private ReportQuery(
            @Nullable LocalDate from, @Nullable LocalDate to, @Nullable String domain, Map<Facet, String> filters) {
        this.from = from;
        this.to = to;
        this.domain = domain;
        this.filters = Map.copyOf(filters);
    }

    /** Every visit, those that were imported without a date included. */
    public static ReportQuery all() {
        return ALL;
    }

    /**
     * The visits of these days in the shortener's time zone.
     *
     * @param from null for no first day
     * @param to included; null for today
     */
    public ReportQuery between(@Nullable LocalDate from, @Nullable LocalDate to) {
        return new ReportQuery(from, to, domain, filters);
    }

    /** The visits to one domain's links, by its name; null for all domains. A link's own report ignores it. */
    public ReportQuery onDomain(@Nullable String domain) {
        return new ReportQuery(from, to, domain, filters);
    }

    /** The visits that a breakdown lists under this name, in any letter case; null takes that filter off. */
    public ReportQuery where(Facet facet, @Nullable String name) {
        Map<Facet, String> changed = new EnumMap<>(Facet.class);
        changed.putAll(filters);
        changed.compute(facet, (same, earlier) -> name);
        return new ReportQuery(from, to, domain, changed);
    }

    public @Nullable LocalDate from() {
        return from;
    }

    public @Nullable LocalDate to() {
        return to;
    }

    public @Nullable String domain() {
        return domain;
    }

    public Map<Facet, String> filters() {
        return filters;
    }

    public boolean hasDates() {
        return from != null || to != null;
    }

    @Override
    public String toString() {
        return "ReportQuery[from=" + from + ", to=" + to + ", domain=" + domain + ", filters=" + filters + "]";
    }
}
