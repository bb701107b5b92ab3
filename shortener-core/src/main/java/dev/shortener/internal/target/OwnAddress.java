package dev.shortener.internal.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.link.Target;
import java.util.Optional;
import java.util.regex.Pattern;

/** An address that reaches this service: what comes before the code in a short URL. */
public final class OwnAddress {
    private static final String TAKES = "A base URL is http:// or https://, a host, and optionally a port and a path,"
            + " as in https://sho.rt or https://example.com/go.";

    /** Nothing that a browser or a proxy might spell in a second way, since routes are matched against it. */
    private static final Pattern PATH = Pattern.compile("(?:/(?!\\.\\.?(?:/|$))[\\w.~-]++)*+");

    private final Url url;
    private final Url.Authority authority;
    private final String path;
    private final String text;
    private final String domainName;

    private OwnAddress(Url url, Url.Authority authority) {
        String rest = url.text().substring(authority.end());
        this.url = url;
        this.authority = authority;
        this.domainName = DomainName.of(authority);
        this.path = rest.endsWith("/") ? rest.substring(0, rest.length() - 1) : rest;
        this.text = url.scheme() + url.text().substring(url.scheme().length(), authority.end()) + path;
    }

    /**
     * Reads a base URL, with or without a slash at the end.
     *
     * @throws IllegalArgumentException saying what a base URL is, without quoting the text
     */
    public static OwnAddress parse(String text) {
        Url url;
        try {
            url = Url.parse(Location.of(new Target(text.strip())));
        } catch (ShortenerException e) {
            throw new IllegalArgumentException(TAKES + " " + e.getMessage(), e);
        }
        Url.Authority authority = url.authority();
        if (!url.isWeb() || authority == null) {
            throw new IllegalArgumentException(TAKES);
        }
        if (url.text().charAt(authority.hostStart() - 1) == '@') {
            throw new IllegalArgumentException(TAKES + " It has no user name or password.");
        }
        var base = new OwnAddress(url, authority);
        if (!PATH.matcher(base.path).matches()) {
            throw new IllegalArgumentException(
                    TAKES + " The path's segments have letters, digits and - . _ ~, and no query or fragment follows.");
        }
        return base;
    }

    /** An imported code keeps its slashes, and is percent-encoded where it has to be. */
    public String shortUrl(Code code) {
        return text + "/"
                + PercentEncoding.encode(
                        code.value().getBytes(UTF_8), c -> c == '/' || PercentEncoding.isUnreserved(c));
    }

    /** Empty, or such as {@code /go}: never with a slash at the end. */
    public String path() {
        return path;
    }

    public String domainName() {
        return domainName;
    }

    public boolean isLoopback() {
        return authority.host().isLoopback();
    }

    /** Whether a browser that opens the other URL arrives at this service. */
    boolean covers(Url other) {
        return url.isOnServerOf(other) && other.resolvedPath().startsWith(path + "/");
    }

    /** The code on the default domain that {@link #shortUrl} would give this URL for, whatever its scheme and query. */
    Optional<Code> codeIn(Url other) {
        Url.Authority theirs = other.authority();
        if (theirs == null || !url.isOnServerOf(other)) {
            return Optional.empty();
        }
        String asked = other.text().substring(theirs.end(), Url.indexOfAny(other.text(), "?#", theirs.end()));
        return asked.regionMatches(true, 0, path + "/", 0, path.length() + 1)
                ? Code.parse(PercentEncoding.decode(asked.substring(path.length() + 1)))
                : Optional.empty();
    }

    /** With no slash at the end. */
    @Override
    public String toString() {
        return text;
    }
}
