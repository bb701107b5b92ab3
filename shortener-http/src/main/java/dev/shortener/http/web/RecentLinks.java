package dev.shortener.http.web;

import dev.shortener.code.Code;
import dev.shortener.link.DeleteToken;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
    private static final Pattern COOKIE = Pattern.compile(PREFIX + "([\\w-]{1,64})=(\\d{1,15})(\\.[\\w-]{22})?");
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
        entries()
                .filter(entry -> !entry.code().equals(code))
                .skip(MAX_LINKS - 1)
                .forEach(this::remove);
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
                .map(parts -> new Entry(
                        new Code(parts.group(1)),
                        Long.parseLong(parts.group(2)),
                        Optional.ofNullable(parts.group(3)).map(secret -> new DeleteToken(parts.group(1) + secret))))
                .sorted(Comparator.comparingLong(Entry::since).reversed());
    }

    private void save(Entry entry) {
        String code = entry.code().value();
        String secret = entry.token()
                .map(token -> token.value().substring(code.length()))
                .orElse("");
        cookies.set(PREFIX + code, entry.since() + secret);
    }

    private void remove(Entry entry) {
        cookies.remove(PREFIX + entry.code().value());
    }
}
