package dev.shortener.http.api;

import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.domain.Domain;
import dev.shortener.http.request.QueryParameters;
import io.micronaut.http.HttpRequest;
import org.jspecify.annotations.Nullable;

/** The query parameter that says which domain a request means. The API never looks at {@code Host}. */
public final class DomainParameter {
    static final String NAME = "domain";

    private DomainParameter() {}

    /** The domain's name as it was sent, which the core checks; null if there is none. */
    public static @Nullable String of(HttpRequest<?> request) {
        return QueryParameters.of(request).text(NAME);
    }

    /**
     * As {@link #of}, for a request that changes links. Once there are several domains it refuses any other parameter, or a
     * misspelt one would send the change to the default domain's link.
     */
    static @Nullable String ofChange(Shortener shortener, HttpRequest<?> request) {
        if (shortener.domains().list().size() > 1) {
            QueryParameters.of(request).only(NAME);
        }
        return of(request);
    }

    /** What the code of a link on this domain has for it: null for the default one. This may wait for the store. */
    static @Nullable String resolve(Shortener shortener, @Nullable String name) {
        if (name == null) {
            return null;
        }
        Domain domain = shortener
                .domains()
                .find(name)
                .orElseThrow(() -> new ShortenerException(
                        Problem.UNKNOWN_DOMAIN,
                        "The parameter 'domain' names no domain that is registered here. An admin can add one."));
        return domain.nameUnlessDefault();
    }
}
