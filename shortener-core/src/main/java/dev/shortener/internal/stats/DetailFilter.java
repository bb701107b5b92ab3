package dev.shortener.internal.stats;

import dev.shortener.stats.Combination;
import dev.shortener.stats.Facet;
import dev.shortener.stats.ReferrerSites;
import java.util.HashMap;
import java.util.Map;

/** Says which combinations a report's filters let through. Not thread-safe. */
final class DetailFilter {

    private static final int MAX_REMEMBERED_SITES = 10_000;

    private final Map<Facet, String> filters;
    private final Map<String, String> sites = new HashMap<>();

    DetailFilter(Map<Facet, String> filters) {
        this.filters = filters;
    }

    boolean matches(Combination who) {
        for (Map.Entry<Facet, String> filter : filters.entrySet()) {
            if (!nameOf(who, filter.getKey()).equalsIgnoreCase(filter.getValue())) {
                return false;
            }
        }
        return true;
    }

    private String nameOf(Combination who, Facet facet) {
        return switch (facet) {
            case BROWSER -> who.browser();
            case SYSTEM -> who.system();
            case DEVICE -> who.device();
            case REFERRER -> who.referrer();
            case SITE -> siteOf(who.referrer());
            case COUNTRY -> who.country();
            case VARIANT -> who.variant();
        };
    }

    private String siteOf(String referrer) {
        if (sites.size() == MAX_REMEMBERED_SITES) {
            sites.clear();
        }
        return sites.computeIfAbsent(referrer, ReferrerSites::of);
    }
}
