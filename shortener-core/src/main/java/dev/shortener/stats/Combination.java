package dev.shortener.stats;

import dev.shortener.Experimental;
import dev.shortener.link.Variant;
import dev.shortener.store.Dimension;
import dev.shortener.visit.Visitor;
import org.jspecify.annotations.Nullable;

/**
 * All that the detail of a day knows about a visit. Visits that agree in all of it are one number.
 *
 * @param variant {@link Variant#DEFAULT} for the link's own target
 * @param domain empty on the default domain, and in a link's own detail
 * @param bot whether these are visits by bots, of which only the domain is known
 */
@Experimental
public record Combination(
        String browser,
        String system,
        String device,
        String referrer,
        String country,
        String variant,
        String domain,
        boolean bot) {

    /** Visitors who have no detail. */
    public static final Combination UNKNOWN = allNamed(Visitor.UNKNOWN, false);

    /** Visitors for whom their day had no room. */
    public static final Combination OTHER = allNamed(Dimension.OTHER, false);

    public static final Combination BOT = allNamed(Visitor.UNKNOWN, true);

    public Combination onDomain(String other) {
        return other.equals(domain)
                ? this
                : new Combination(browser, system, device, referrer, country, variant, other, bot);
    }

    // Written out, because every visit is looked up by its combination, and a record's own methods take much longer.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Combination that
                && browser.equals(that.browser)
                && system.equals(that.system)
                && device.equals(that.device)
                && referrer.equals(that.referrer)
                && country.equals(that.country)
                && variant.equals(that.variant)
                && domain.equals(that.domain)
                && bot == that.bot;
    }

    @Override
    public int hashCode() {
        int hash = (browser.hashCode() * 31 + system.hashCode()) * 31 + device.hashCode();
        hash = (hash * 31 + referrer.hashCode()) * 31 + country.hashCode();
        return (hash * 31 + variant.hashCode()) * 31 + domain.hashCode();
    }

    private static Combination allNamed(String name, boolean bot) {
        return new Combination(name, name, name, name, name, name, "", bot);
    }
}
