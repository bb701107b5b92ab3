package dev.shortener.domain;

import dev.shortener.Domains;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.target.OwnAddress;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A host whose links have codes of their own. Immutable. {@link Domains} checks its redirects when it stores it. */
public final class Domain {
    private final OwnAddress address;
    private final boolean isDefault;
    private final @Nullable String rootUrl;
    private final @Nullable String notFoundUrl;

    private Domain(OwnAddress address, boolean isDefault, @Nullable String rootUrl, @Nullable String notFoundUrl) {
        this.address = address;
        this.isDefault = isDefault;
        this.rootUrl = rootUrl;
        this.notFoundUrl = notFoundUrl;
    }

    /**
     * A domain with no redirects.
     *
     * @param baseUrl what comes before the code in its short URLs, such as {@code https://go.example.com}
     * @throws ShortenerException if that is no base URL
     */
    public static Domain of(String baseUrl) {
        return new Domain(parse(baseUrl), false, null, null);
    }

    /** The default domain of a shortener with this base URL. It has no redirects: those are the application's to make. */
    public static Domain ofDefault(String baseUrl) {
        return new Domain(parse(baseUrl), true, null, null);
    }

    public Domain withBaseUrl(String baseUrl) {
        return new Domain(parse(baseUrl), isDefault, rootUrl, notFoundUrl);
    }

    /** With where a visit to the bare domain goes; null for nowhere. */
    public Domain withRootUrl(@Nullable String url) {
        return new Domain(address, isDefault, url, notFoundUrl);
    }

    /** With where a visit that finds no link goes; null for nowhere. */
    public Domain withNotFoundUrl(@Nullable String url) {
        return new Domain(address, isDefault, rootUrl, url);
    }

    /** Its host in lower-case ASCII, with the port unless that is 80 or 443. */
    public String name() {
        return address.domainName();
    }

    /** What a {@link Code} on it has as its domain: its {@link #name}, or null if it is the default one. */
    public @Nullable String nameUnlessDefault() {
        return isDefault ? null : name();
    }

    /** In ASCII, with no slash at the end. */
    public String baseUrl() {
        return address.toString();
    }

    /** The base URL's path: empty, or such as {@code /go}. */
    public String basePath() {
        return address.path();
    }

    public boolean isDefault() {
        return isDefault;
    }

    public Optional<String> rootUrl() {
        return Optional.ofNullable(rootUrl);
    }

    public Optional<String> notFoundUrl() {
        return Optional.ofNullable(notFoundUrl);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Domain domain
                && baseUrl().equals(domain.baseUrl())
                && isDefault == domain.isDefault
                && Objects.equals(rootUrl, domain.rootUrl)
                && Objects.equals(notFoundUrl, domain.notFoundUrl);
    }

    @Override
    public int hashCode() {
        return Objects.hash(baseUrl(), isDefault, rootUrl, notFoundUrl);
    }

    @Override
    public String toString() {
        return name();
    }

    private static OwnAddress parse(String baseUrl) {
        try {
            return OwnAddress.parse(baseUrl);
        } catch (IllegalArgumentException e) {
            throw new ShortenerException(Problem.INVALID_URL, "baseUrl: " + e.getMessage());
        }
    }
}
