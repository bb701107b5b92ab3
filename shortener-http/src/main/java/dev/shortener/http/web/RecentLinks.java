package dev.shortener.http.web;

import static java.util.Map.entry;

import dev.shortener.code.Code;
import dev.shortener.link.DeleteToken;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The links that a browser last made or opened, with their tokens unless it is signed in. Each has a cookie of its own,
 * so that tabs do not overwrite each other's. The cookies end when the browser is closed.
 */
final class RecentLinks {
    /** One link, and when it was remembered, in milliseconds since 1970. */
    record Entry(Code code, long since, Optional<DeleteToken> token) {}

    /** In release 1.0.0 one cookie held all tokens, newest first. */
    private static final String OLD_COOKIE = "links";

    private static final String PREFIX = "link_";
    private static final Pattern COOKIE = Pattern.compile(PREFIX + "([\\w.-]+)=(\\d{1,15})(\\.[\\w-]{22})?");

    /** Stands in for a token's secret, where a cookie's name is read as the start of a token. */
    private static final String NO_SECRET = "." + "0".repeat(22);

    /** The most characters in the cookies' names together. Proxies refuse a {@code Cookie} header of over 8 KiB. */
    private static final int MAX_NAMES_LENGTH = 3000;

    private static final int MAX_LINKS = 10;
    private static final long DELETED = 0;

    private final Cookies cookies;

    RecentLinks(Cookies cookies) {
        this.cookies = cookies;
        List<String> old = List.of(cookies.get(OLD_COOKIE).orElse("").split("~", -1));
        for (int i = 0; i < Math.min(old.size(), MAX_LINKS); i++) {
            int since = MAX_LINKS - i;
            DeleteToken.parse(old.get(i)).ifPresent(token -> save(new Entry(token.code(), since, Optional.of(token))));
        }
        cookies.remove(OLD_COOKIE);
    }

    /** Newest first. */
    List<Entry> all() {
        return entries()
                .filter(entry -> entry.since() != DELETED)
                .limit(MAX_LINKS)
                .toList();
    }

    List<DeleteToken> tokens() {
        return all().stream().flatMap(entry -> entry.token().stream()).toList();
    }

    Optional<DeleteToken> tokenOf(Code code) {
        return entries().filter(entry -> entry.code().equals(code)).findAny().flatMap(Entry::token);
    }

    /** Remembers the link as the newest. If no token is given, a token already held for this code is kept. */
    void add(Code code, Optional<DeleteToken> token) {
        save(new Entry(code, System.currentTimeMillis(), token.or(() -> tokenOf(code))));
        List<Entry> older =
                entries().filter(entry -> !entry.code().equals(code)).toList();
        int length = cookieName(code).length();
        for (int i = 0; i < older.size(); i++) {
            length += cookieName(older.get(i).code()).length();
            if (i >= MAX_LINKS - 1 || length > MAX_NAMES_LENGTH) {
                remove(older.get(i));
            }
        }
    }

    /**
     * Hides a deleted link from the list, but keeps its token until newer links displace it. With the token, going back
     * to the link's pages says that the link is gone, instead of asking for a key.
     */
    void markDeleted(Code code) {
        tokenOf(code).ifPresent(token -> save(new Entry(code, DELETED, Optional.of(token))));
    }

    void forgetTokens() {
        entries().filter(entry -> entry.token().isPresent()).forEach(this::remove);
    }

    void forgetAll() {
        entries().forEach(this::remove);
    }

    private Stream<Entry> entries() {
        return cookies.all().entrySet().stream()
                .map(cookie -> COOKIE.matcher(cookie.getKey() + "=" + cookie.getValue()))
                .filter(Matcher::matches)
                .flatMap(parts -> entry(parts.group(1), Long.parseLong(parts.group(2)), parts.group(3)).stream())
                .sorted(Comparator.comparingLong(Entry::since).reversed());
    }

    private static Optional<Entry> entry(String name, long since, @Nullable String secret) {
        return DeleteToken.parse(name + Objects.requireNonNullElse(secret, NO_SECRET))
                .map(token -> new Entry(token.code(), since, Optional.of(token).filter(unused -> secret != null)));
    }

    /** Spells the code as its token does, which takes only characters that a cookie's name can have. */
    private static String cookieName(Code code) {
        String token = DeleteToken.of(code, NO_SECRET.substring(1)).value();
        return PREFIX + token.substring(0, token.length() - NO_SECRET.length());
    }

    private void save(Entry entry) {
        String secret = entry.token()
                .map(token -> token.value().substring(token.value().lastIndexOf('.')))
                .orElse("");
        cookies.set(cookieName(entry.code()), entry.since() + secret);
    }

    private void remove(Entry entry) {
        cookies.remove(cookieName(entry.code()));
    }
}
