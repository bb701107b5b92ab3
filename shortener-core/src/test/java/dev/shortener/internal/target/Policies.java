package dev.shortener.internal.target;

import dev.shortener.ShortenerException;
import java.util.List;
import java.util.Set;

/** The policies that several tests use. */
final class Policies {
    static final Set<String> WEB = Set.of("http", "https");
    static final OwnAddress BASE = OwnAddress.parse("http://localhost:8001");
    static final TargetPolicy DEFAULT = at(BASE.toString());

    private Policies() {}

    static TargetPolicy at(String baseUrl) {
        return new TargetPolicy(new OwnAddresses(OwnAddress.parse(baseUrl), List.of()), WEB, Set.of(), Set.of());
    }

    static TargetPolicy blocking(String host) {
        return new TargetPolicy(new OwnAddresses(BASE, List.of()), WEB, Set.of(host), Set.of());
    }

    /** The {@code Location} header, or the code of the problem. */
    static String outcome(TargetPolicy policy, String url) {
        try {
            return Location.of(policy.accept(url));
        } catch (ShortenerException e) {
            return e.problem().code();
        }
    }
}
