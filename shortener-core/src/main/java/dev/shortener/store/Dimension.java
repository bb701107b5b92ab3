package dev.shortener.store;

import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;

/** A kind of row. Later releases may add constants, so a store goes by their properties where it can. */
public enum Dimension {
    BROWSER('b', true),
    SYSTEM('s', true),
    DEVICE('d', true),
    REFERRER('r', true),
    COUNTRY('c', true),
    /** Named by ISO date, such as {@code 2026-12-21}. */
    DAY('D', false),
    /**
     * Named by the minute since 1970 at which the hour began, in decimal. A store drops a row some time after it is
     * {@link #HOUR_LIFETIME} old, by itself, and may return it until then.
     */
    HOUR('H', false),
    /** Single numbers, such as {@code bots}. */
    COUNTER('n', false),
    /** Single numbers that came with a backup and belong to their scope alone. */
    CARRIED('k', false),
    /** Named by the rule or the part of a split that took the visit. Visits to the link's own target have no row. */
    VARIANT('v', true);

    /** Where a capped dimension sums the names that it has no room for. It takes no room itself. */
    public static final String OTHER = "Other";

    /** How long a row of {@link #HOUR} must be kept. */
    public static final Duration HOUR_LIFETIME = Duration.ofHours(49);

    private final char symbol;
    private final boolean capped;

    Dimension(char symbol, boolean capped) {
        this.symbol = symbol;
        this.capped = capped;
    }

    /** The dimension with this {@link #symbol()}; empty for one from a later release. */
    public static Optional<Dimension> ofSymbol(char symbol) {
        return Arrays.stream(values()).filter(each -> each.symbol == symbol).findFirst();
    }

    /** One letter that never changes, to store the dimension under. */
    public char symbol() {
        return symbol;
    }

    /** Whether a scope keeps only its first {@link Scope#nameLimit()} names and sums the rest as {@link #OTHER}. */
    public boolean capped() {
        return capped;
    }

    /** Whether a link's rows are added to the service and to its tags as well. */
    public boolean addsToTotals() {
        return this != CARRIED && this != VARIANT;
    }
}
