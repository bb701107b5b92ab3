package dev.shortener.internal.stats;

import dev.shortener.store.Scope;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a report is about.
 *
 * @param domains where the default one's name is empty; null for all, and for a link
 * @param varies whether it is a link that has rules or a split now
 */
public record ReportTopic(Scope scope, @Nullable Set<String> domains, boolean varies) {
    /** Whether it takes in a domain, whose name is empty for the default one. */
    boolean isOn(String domain) {
        return domains == null || domains.contains(domain);
    }
}
