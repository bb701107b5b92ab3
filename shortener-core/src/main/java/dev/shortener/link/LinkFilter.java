package dev.shortener.link;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the links in a list must have, beside a {@link LinkQuery}'s text and tag. Immutable. */
public final class LinkFilter {
    /** Lets every link through. */
    public static final LinkFilter NONE = new LinkFilter(null);

    private final @Nullable String domain;

    private LinkFilter(@Nullable String domain) {
        this.domain = domain;
    }

    /** Only links on the domain with this name, which may be the default one's; null for all. */
    public LinkFilter withDomain(@Nullable String name) {
        return new LinkFilter(name);
    }

    public Optional<String> domain() {
        return Optional.ofNullable(domain);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LinkFilter filter && Objects.equals(domain, filter.domain);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(domain);
    }

    @Override
    public String toString() {
        return "LinkFilter[domain=" + domain + "]";
    }
}
