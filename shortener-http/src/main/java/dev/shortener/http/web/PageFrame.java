package dev.shortener.http.web;

import dev.shortener.access.Caller;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What every template is given.
 *
 * @param recent the links that the browser remembers
 * @param key who is signed in; null for nobody
 * @param done what to confirm at the top of the page
 */
record PageFrame(
        Urls urls,
        Formats formats,
        Instant now,
        String csrf,
        RecentLinks recent,
        Caller.@Nullable KeyHolder key,
        @Nullable String done) {
    PageFrame signedIn(Caller.@Nullable KeyHolder holder) {
        return new PageFrame(urls, formats, now, csrf, recent, holder, done);
    }

    PageFrame confirming(@Nullable String what) {
        return new PageFrame(urls, formats, now, csrf, recent, key, what);
    }

    boolean opens(Section section) {
        return key != null && section.isOpenTo(key.role());
    }

    LocalDate today() {
        return LocalDate.ofInstant(now, formats.zone());
    }
}
