package dev.shortener.internal.target;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.Target;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Decides which URLs may be shortened. Thread-safe. */
public final class TargetPolicy {
    /** The most bytes that a target has once it is encoded. */
    public static final int MAX_BYTES = 32_768;

    /** These would run a script or open a file in the visitor's browser. */
    private static final Set<String> NEVER_ALLOWED = Set.of("javascript", "data", "file", "vbscript");

    private final OwnAddresses own;
    private final Set<String> allowedSchemes;
    private final Set<String> configuredBlocks;
    private final Set<String> allowedHosts;
    private volatile Set<String> alsoBlocked = Set.of();
    private volatile Blocks blocks;

    /** Every blocked host, and whether one is a name of loopback, which blocks all its names. */
    private record Blocks(Set<String> hosts, boolean loopback) {
        Blocks(Set<String> hosts) {
            this(hosts, hosts.stream().map(Host::new).anyMatch(Host::isLoopback));
        }
    }

    /**
     * Takes schemes and hosts in any spelling.
     *
     * @param blockedHosts with their subdomains; these win over the allowed ones
     * @param allowedHosts with their subdomains; empty allows all. A URL with no host is judged by its scheme alone
     * @throws IllegalArgumentException for what {@link #scheme} or {@link #host} refuses
     */
    public TargetPolicy(
            OwnAddresses own, Set<String> allowedSchemes, Set<String> blockedHosts, Set<String> allowedHosts) {
        this.own = own;
        this.allowedSchemes = allowedSchemes.stream().map(TargetPolicy::scheme).collect(toUnmodifiableSet());
        this.configuredBlocks = blockedHosts.stream().map(TargetPolicy::host).collect(toUnmodifiableSet());
        this.allowedHosts = allowedHosts.stream().map(TargetPolicy::host).collect(toUnmodifiableSet());
        this.blocks = new Blocks(configuredBlocks);
    }

    /**
     * The scheme in lower case.
     *
     * @throws IllegalArgumentException if it is none, or one that is never allowed
     */
    public static String scheme(String text) {
        String scheme = text.strip().toLowerCase(Locale.ROOT);
        if (scheme.isEmpty() || !Url.schemeOf(scheme + ":").equals(scheme)) {
            throw new IllegalArgumentException("A scheme is a name such as https or mailto, with no colon or slashes.");
        }
        if (NEVER_ALLOWED.contains(scheme)) {
            throw new IllegalArgumentException("The scheme " + scheme + " is never allowed.");
        }
        return scheme;
    }

    /**
     * The one spelling that all spellings of this host have in common.
     *
     * @throws IllegalArgumentException if it is not a host alone
     */
    public static String host(String text) {
        String host = PastedUrl.trim(text);
        boolean bareIpv6 = !host.startsWith("[") && host.indexOf(':') != host.lastIndexOf(':');
        try {
            return Host.parse(bareIpv6 ? "[" + host + "]" : host).name();
        } catch (ShortenerException e) {
            throw new IllegalArgumentException(
                    "A host is a name such as example.com, which covers its subdomains, or an IP address."
                            + " It has no scheme, port, path or wildcard.",
                    e);
        }
    }

    /**
     * The target to store: the text less surrounding white space, with {@code https://} put before a bare host.
     *
     * @throws ShortenerException with {@code INVALID_URL}, {@code OWN_URL} or {@code BLOCKED_URL}
     */
    public Target accept(String url) {
        String text = PastedUrl.trim(url);
        requireFits(text);
        var target = new Target(PastedUrl.withScheme(new Target(text).value(), allowedSchemes));
        requireAllowedScheme(target.value());
        Url parsed = Url.parse(target.value());
        requireFits(Location.of(target));
        if (own.cover(parsed)) {
            throw ownUrl();
        }
        Url.Authority authority = parsed.authority();
        if (authority != null) {
            requireAllowedHost(authority.host());
        }
        return target;
    }

    /** As {@link #accept(String)}, where the address counts as this service's although it may not be registered yet. */
    public Target accept(String url, OwnAddress alsoOwn) {
        Target target = accept(url);
        if (alsoOwn.covers(Url.parse(target.value()))) {
            throw ownUrl();
        }
        return target;
    }

    /** The blocked hosts that this policy was made with. */
    public Set<String> configuredBlocks() {
        return configuredBlocks;
    }

    /** The hosts that were last given to {@link #alsoBlock}. */
    public Set<String> alsoBlocked() {
        return alsoBlocked;
    }

    /** Blocks these hosts too, spelt as by {@link #host}, in place of the last call's. Returns whether any is new. */
    public synchronized boolean alsoBlock(Set<String> hosts) {
        boolean gains = !blocks.hosts().containsAll(hosts);
        blocks = new Blocks(
                Stream.concat(configuredBlocks.stream(), hosts.stream()).collect(toUnmodifiableSet()));
        alsoBlocked = Set.copyOf(hosts);
        return gains;
    }

    /** Whether {@link #isBlocked} can be true at all. */
    public boolean blocksAny() {
        return !blocks.hosts().isEmpty();
    }

    /** Whether a stored link leads to a blocked host. The other rules hold for writes only. */
    public boolean isBlocked(Target target) {
        return blocksAny() && hostIn(target).filter(this::isBlocked).isPresent();
    }

    /** A stored target's host, spelt as by {@link #host}; empty if it has none, or one that only an app can read. */
    public static Optional<String> hostOf(Target target) {
        return hostIn(target).filter(host -> !host.opaque()).map(Host::name);
    }

    private static Optional<Host> hostIn(Target target) {
        return Url.tryParse(target.value()).map(Url::authority).map(Url.Authority::host);
    }

    private boolean isBlocked(Host host) {
        if (host.opaque()) {
            return host.parts().stream().anyMatch(this::isBlocked);
        }
        Blocks now = blocks;
        return host.isUnder(now.hosts()) || (now.loopback() && host.isLoopback());
    }

    private void requireAllowedHost(Host host) {
        if (isBlocked(host)) {
            throw new ShortenerException(Problem.BLOCKED_URL, "Links to " + host.name() + " are blocked here.");
        }
        if (!allowedHosts.isEmpty() && (host.opaque() || !host.isUnder(allowedHosts))) {
            throw new ShortenerException(
                    Problem.BLOCKED_URL, "Only some hosts are allowed here, and " + host.name() + " is not one.");
        }
    }

    private void requireAllowedScheme(String url) {
        // The scheme goes unquoted, since in user:password@host it is the user's name.
        if (!allowedSchemes.contains(Url.schemeOf(url))) {
            throw Url.invalid("The URL must start with one of the allowed schemes: "
                    + String.join(", ", new TreeSet<>(allowedSchemes)) + ".");
        }
    }

    private static ShortenerException ownUrl() {
        return new ShortenerException(
                Problem.OWN_URL, "That URL is on this shortener already. Give the URL that it leads to.");
    }

    private static void requireFits(String text) {
        if (text.length() > MAX_BYTES) {
            throw Url.invalid("The URL is longer than " + MAX_BYTES + " bytes once encoded.");
        }
    }
}
