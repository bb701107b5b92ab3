package dev.shortener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.link.Change;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.visit.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShortenerTest extends LibraryCase {
    private static final LinkOptions NONE = LinkOptions.none();

    @Test
    void worksWithNothingButABaseUrlAndLeavesNoThreadBehind() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();

        try (Shortener shortener =
                Shortener.builder().baseUrl("https://sho.example/go/").build()) {
            CreatedLink link = shortener.links().create(LinkRequest.of(URL, NONE.password("secret")));
            assertThat(link.shortUrl()).isEqualTo("https://sho.example/go/" + link.code());
            assertThat(shortener.visit(Visit.of(link.code().value(), PERSON).withPassword("secret")))
                    .isEqualTo(REDIRECT);
            assertThat(link.toString()).doesNotContain(link.deleteToken().value());
            shortener.delete(link.deleteToken());
        }

        assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(before);
    }

    @Test
    void badOptionsAreRefusedWithTheirCauseAndStoreNothing() {
        Shortener shortener = start();
        Instant now = clock.instant();
        Consumer<LinkOptions> create = options -> shortener.links().create(LinkRequest.of(URL, options));

        assertRefused(Problem.INVALID_EXPIRY, "negative", () -> NONE.expireAfter(Duration.ofSeconds(-1)));
        assertRefused(Problem.INVALID_EXPIRY, "100 years", () -> NONE.expireAfter(Duration.ofDays(36_526)));
        assertRefused(Problem.INVALID_EXPIRY, "100 years", () -> create.accept(NONE.expiresAt(Instant.MAX)));
        assertRefused(Problem.INVALID_EXPIRY, "100 years", () -> create.accept(NONE.startsAt(Instant.MIN)));
        assertRefused(Problem.INVALID_EXPIRY, "not in the future", () -> create.accept(NONE.expiresAt(now)));
        assertRefused(
                Problem.INVALID_EXPIRY,
                "before it starts",
                () -> create.accept(NONE.startsAt(now.plusSeconds(9)).expireAfter(Duration.ofSeconds(9))));
        assertRefused(Problem.INVALID_REQUEST, "512", () -> NONE.title("x".repeat(513)));
        assertRefused(Problem.INVALID_REQUEST, "control", () -> NONE.title("a\u001eb"));
        assertRefused(Problem.INVALID_REQUEST, "64", () -> NONE.tags(List.of("x".repeat(65))));
        assertRefused(
                Problem.INVALID_REQUEST,
                "20 tags",
                () -> NONE.tags(IntStream.range(0, 21).mapToObj(i -> "t" + i).toList()));
        assertRefused(Problem.INVALID_REQUEST, "visit limit", () -> NONE.maxVisits(0L));
        assertRefused(Problem.INVALID_CODE, "letters", () -> LinkRequest.of(URL).withCode("a b"));
        assertRefused(
                Problem.INVALID_REQUEST,
                "not both",
                () -> LinkRequest.of(URL).withCode("a").withCodeLength(5));
        assertRefused(
                Problem.TOO_LARGE,
                "1,000",
                () -> shortener.links().createAll(Collections.nCopies(1001, LinkRequest.of(URL)), null));
        assertThat(shortener.statistics().summary().links()).isZero();
    }

    @Test
    void historyKeepsTheLastFiftyChangesAndCutsLongValues() {
        Links links = start().links();
        Code code = links.create(LinkRequest.of(URL)).code();

        IntStream.range(0, 60).forEach(i -> links.edit(code, NONE.title("line\n" + i)));
        links.edit(code, NONE.title("line\n59"));
        links.edit(code, NONE.target(URL + "x".repeat(5000)));

        List<Change> history = links.history(code);
        assertThat(history).hasSize(50);
        assertThat(history.get(0))
                .isEqualTo(new Change(clock.instant(), "admin", LinkField.TITLE, "line\n10", "line\n11"));
        assertThat(history.get(49).to()).hasSize(2049).endsWith("x…");
    }

    @Test
    void retryWithAnotherPasswordIsAConflict() {
        Links links = start().links();
        CreatedLink first = links.create(LinkRequest.of(URL, NONE.password("one")), "key");

        assertThat(links.create(LinkRequest.of(URL, NONE.password("one")), "key"))
                .isEqualTo(first);
        assertRefused(
                Problem.IDEMPOTENCY_CONFLICT,
                "different",
                () -> links.create(LinkRequest.of(URL, NONE.password("two")), "key"));
    }

    @Test
    void retryStillWorksAfterThePasswordWasChanged() {
        Links links = start().links();
        CreatedLink first = links.create(LinkRequest.of(URL, NONE.password("one")), "key");
        links.edit(first.code(), NONE.password("two"));

        assertThat(links.create(LinkRequest.of(URL, NONE.password("one")), "key")
                        .token())
                .isEqualTo(first.token());
    }

    @Test
    void idempotencyKeyUsedAgainNeverGivesAnExpiredLinksCodeANewTarget() {
        Links links = start().links();
        Code old = links.create(LinkRequest.of(URL, NONE.expireAfter(Duration.ofMinutes(1))), "key")
                .code();
        clock.advance(Duration.ofMinutes(1));

        CreatedLink next = links.create(LinkRequest.of(URL + "/other"), "key");

        assertThat(next.code()).isNotEqualTo(old);
        assertThat(links.create(LinkRequest.of(URL + "/other"), "key")).isEqualTo(next);
    }

    @Test
    void cursorRevealsNoCodeAndCannotBeMadeUp() {
        Links links = start().links();
        Stream.of("older", "newer")
                .forEach(code -> links.create(LinkRequest.of(URL).withCode(code)));
        String cursor = links.list(LinkQuery.all().withLimit(1)).next();

        assertThat(new String(Base64.getUrlDecoder().decode(cursor), UTF_8)).doesNotContain("newer");
        String altered = (cursor.startsWith("A") ? "B" : "A") + cursor.substring(1);
        assertRefused(
                Problem.INVALID_REQUEST,
                "cursor",
                () -> links.list(LinkQuery.all().withCursor(altered)));
    }

    @Test
    void sessionEndsOnTimeAndWithTheAdminKeyAndCannotBeStretched() {
        Credentials credentials = start(builder -> builder.adminKey("first")).credentials();
        String session = credentials.openSession("first", Duration.ofHours(1));

        assertThat(credentials.resumeSession(session)).contains(Caller.ADMIN);
        assertThat(credentials.resumeSession(session.replace("admin.1", "admin.2")))
                .isEmpty();
        assertThat(start(builder -> builder.adminKey("second")).credentials().resumeSession(session))
                .isEmpty();
        clock.advance(Duration.ofHours(1));
        assertThat(credentials.resumeSession(session)).isEmpty();
    }

    @Test
    void searchGoesOnPastTheStoresFirstSteps() {
        Links links = start().links();
        Code needle = links.create(LinkRequest.of(URL + "/needle")).code();
        IntStream.range(0, 6).forEach(i -> links.createAll(Collections.nCopies(1000, LinkRequest.of(URL)), null));

        assertThat(links.list(LinkQuery.all().withText("/needle")).links())
                .extracting(Link::code)
                .containsExactly(needle);
    }
}
