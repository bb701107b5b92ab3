package dev.shortener.link;

import dev.shortener.internal.routing.KnownNames;
import dev.shortener.visit.Visitor;
import java.util.List;

/** Something about a visitor that a rule can ask for. Names match in any letter case. Later releases may add constants. */
public enum Trait {
    SYSTEM("systems"),
    DEVICE("devices"),
    BROWSER("browsers"),
    /** An ISO 3166 code, such as {@code DE}. */
    COUNTRY("countries"),
    /** The visitor's first choice. {@code de} takes {@code de-AT} too. */
    LANGUAGE("languages"),
    /** A host, which takes its subdomains too, or {@link Visitor#DIRECT}. */
    REFERRER("referrers");

    private final String plural;

    Trait(String plural) {
        this.plural = plural;
    }

    /** What messages and stored rules call a list of its names, such as {@code systems}. It never changes. */
    public String plural() {
        return plural;
    }

    /**
     * Names to offer, the commonest first or else sorted. A rule may also name a language with its region, any referring
     * host, and a system, device or browser that is in the service's statistics.
     */
    public List<String> knownNames() {
        return KnownNames.of(this);
    }
}
