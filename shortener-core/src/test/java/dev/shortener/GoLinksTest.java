package dev.shortener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.link.Condition;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Rule;
import dev.shortener.store.memory.MemoryStore;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.Intake;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoLinksTest extends LibraryCase {
    private static final Caller MAKER = new Caller.KeyHolder("maker", "Maker", Role.CREATE);
    private static final Caller STRANGER = new Caller.KeyHolder("stranger", "Stranger", Role.CREATE);
    private static final LinkOptions FORWARDING = LinkOptions.none().forwardPath(true);
    private static final Resolution UNKNOWN = new Resolution.NotFound(Resolution.Reason.UNKNOWN);

    private final Shortener shortener = start();

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            https://e.com/browse go/ABC-1 https://e.com/browse/ABC-1
            https://e.com/browse/ go/a/b/ https://e.com/browse/a/b/
            https://e.com/browse go https://e.com/browse
            https://e.com go/@evil.example https://e.com/@evil.example
            https://e.com/b?x=1#top go/a https://e.com/b/a?x=1#top
            https://e.com/b go/a%2Fb%3Fc%23 https://e.com/b/a%2Fb%3Fc%23
            https://e.com/b go/a\\b https://e.com/b/a%5Cb
            https://e.com/{path}/edit go/a/b https://e.com/a/b/edit
            https://e.com/?q={path} go/a&b=c/../d https://e.com/?q=a%26b%3Dc%2F..%2Fd
            https://e.com/?q={path} go https://e.com/?q=
            """)
    void theRestOfThePathGoesIntoTheTargetAsText(String target, String path, String location) {
        forward("go", target);

        assertThat(follow(path)).isEqualTo(to(location));
    }

    @ParameterizedTest
    @ValueSource(strings = {"..", "../x", "a/../..", "%2e%2E/x", ".%2e", "..%2Fx", "..%5Cx", "..;/x", "./x"})
    void aDotSegmentIsNotForwardedOrCounted(String rest) {
        forward("go", "https://e.com/docs/");

        assertThat(follow("go/" + rest)).isEqualTo(UNKNOWN);
        assertThat(shortener.statistics().summary().visitors()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            https://e.com/docs/.{path} go/.
            https://e.com/docs/.{path} go/%2e/x
            https://e.com/docs/.{path} go//x
            https://e.com/docs/..{path} go//x
            https://e.com/docs/{path}.. go/a/
            https://e.com/docs/%2{path} go/e%2e/x
            """)
    void theRestCannotCompleteADotSegmentOfTheTargets(String target, String path) {
        forward("go", target);

        assertThat(follow(path)).isEqualTo(UNKNOWN);
    }

    @Test
    void theLongestForwardingCodeWinsAndOthersDoNotForward() {
        forward("a", "https://e.com/one");
        forward("a/b/c/d", "https://e.com/four");
        shortener.links().create(LinkRequest.of(URL).withCode("a/b"));
        shortener.links().create(LinkRequest.of(URL).withCode("plain"));

        assertThat(follow("a/b/c")).isEqualTo(to("https://e.com/one/b/c"));
        assertThat(follow("a/b/c/d/e/f")).isEqualTo(to("https://e.com/four/e/f"));
        assertThat(follow("plain/x")).isEqualTo(UNKNOWN);
        assertRefused(Problem.INVALID_REQUEST, "forwardPath: ", () -> forward("a/b/c/d/e", URL));
    }

    @ParameterizedTest
    @ValueSource(strings = {"C++", "C%23", "C%E8%AF%AD%E8%A8%80", "C/%F0%9F%8E%89"})
    void onlyASentencesPunctuationIsForgivenUnderAForwardingLink(String rest) {
        forward("wiki", "https://e.com");
        shortener.links().create(LinkRequest.of(URL).withCode("wiki/C"));

        assertThat(follow("wiki/" + rest)).isEqualTo(to("https://e.com/" + rest));
        assertThat(shortener.previewedAsync(Visit.of("wiki/C++", PERSON)).join())
                .isEmpty();
        assertThat(follow("wiki/c).")).isEqualTo(REDIRECT);
    }

    @Test
    void aRemovedLinksPathsFallOnlyToItsOwnMakersLink() {
        Links maker = shortener.links(MAKER);
        maker.delete(maker.create(LinkRequest.of(URL, FORWARDING).withCode("team/wiki"))
                .code());
        maker.delete(maker.create(LinkRequest.of(URL).withCode("mine/wiki")).code());

        shortener.links(STRANGER).create(LinkRequest.of(URL, FORWARDING).withCode("team"));
        maker.create(LinkRequest.of(URL, FORWARDING).withCode("mine"));

        assertThat(follow("team/wiki/pay")).isEqualTo(UNKNOWN);
        assertThat(follow("team/chat/pay")).isEqualTo(to(URL + "/chat/pay"));
        assertThat(follow("mine/wiki/pay")).isEqualTo(to(URL + "/wiki/pay"));
    }

    @Test
    void theWholeCodeInAnotherCaseComesBeforeAShorterOne() {
        shortener.links().create(LinkRequest.of("https://e.com/help").withCode("help"));
        shortener.links().create(LinkRequest.of(URL).withCode("Help/安装"));

        assertThat(shortener.visit(Visit.of("help/安装", PERSON))).isEqualTo(REDIRECT);
    }

    @Test
    void aRulesUrlGetsThePathAndTheQueryToo() {
        Rule rule = new Rule(null, Condition.NONE.withQuery("beta", null), "https://beta.e.com/{path}");
        shortener
                .links()
                .create(LinkRequest.of(URL, FORWARDING.forwardQuery(true).rules(List.of(rule)))
                        .withCode("go"));

        assertThat(shortener.visit(Visit.of("go/a b?", PERSON).withQuery("beta=1")))
                .isEqualTo(to("https://beta.e.com/a%20b%3F?beta=1"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://{path}.e.com/", "https://e.com{path}", "https://{path}@e.com/", "https://e.com:{path}/"
            })
    void theHostCannotComeFromThePath(String target) {
        assertRefused(Problem.INVALID_URL, "", () -> forward("go", target));
    }

    @Test
    void onlyWhoMayEditAForwardingLinkMakesCodesUnderIt() {
        shortener.links(MAKER).create(LinkRequest.of(URL, FORWARDING).withCode("jira"));

        assertRefused(
                Problem.FORBIDDEN,
                "jira",
                () -> shortener.links(STRANGER).create(LinkRequest.of(URL).withCode("JIRA/ABC-1")));
        assertThat(shortener
                        .links(MAKER)
                        .create(LinkRequest.of(URL).withCode("jira/ABC-1"))
                        .shortUrl())
                .endsWith("/jira/ABC-1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/a",
                "a/",
                "a//b",
                "a/../b",
                "./a",
                "a.",
                "a b",
                "a?b",
                "a#b",
                "a%20b",
                "a\\b",
                "a+",
                "a\u202Eb",
                "\u3164",
                "api/v1/links"
            })
    void aCodeThatABrowserOrTheLookUpWouldChangeIsRefused(String code) {
        assertThatThrownBy(() -> shortener.links().create(LinkRequest.of(URL).withCode(code)))
                .isInstanceOfSatisfying(
                        ShortenerException.class,
                        e -> assertThat(e.problem()).isIn(Problem.INVALID_CODE, Problem.CODE_TAKEN));
    }

    @Test
    void withoutAKeyACodeStaysPlain() {
        assertRefused(
                Problem.INVALID_CODE,
                "Without a key",
                () -> shortener.links(Caller.NOBODY).create(LinkRequest.of(URL).withCode("pаypal")));
    }

    @Test
    void aPlusPreviewsALinkUnlessItIsForwarded() {
        forward("go", URL);

        assertThat(shortener.previewedAsync(Visit.of("Go+", PERSON)).join()).contains(new Code("go"));
        assertThat(shortener.previewedAsync(Visit.of("go/c++", PERSON)).join()).isEmpty();
        assertThat(follow("go/c++")).isEqualTo(to(URL + "/c++"));
    }

    @Test
    void aRestoredLinkForwards() {
        forward("go", URL);
        Shortener copy = start(builder -> builder.store(MemoryStore.create()));
        Intake<BackupEntry> intake = copy.transfer().restore(false, ImportListener.NONE);

        shortener.transfer().backup().forEachRemaining(entry -> intake.add(1, entry));

        assertThat(intake.finish().problems()).isEmpty();
        assertThat(copy.visit(Visit.of("go/x", PERSON))).isEqualTo(to(URL + "/x"));
    }

    @Test
    void theStoredFilterKeepsItsFormat() {
        forward("GO/wiki", URL);

        String bits = store.records()
                .orElseThrow()
                .page("forwarding", null, 10, clock.instant())
                .items()
                .get(0)
                .attributes()
                .get("bits");

        assertThat(BitSet.valueOf(Base64.getDecoder().decode(bits)).stream()).containsExactly(31 * 'g' + 'o');
    }

    private void forward(String code, String target) {
        shortener.links().create(LinkRequest.of(target, FORWARDING).withCode(code));
    }

    private Resolution follow(String rawPath) {
        return shortener.visit(Visit.of(URLDecoder.decode(rawPath.replace("+", "%2B"), UTF_8), PERSON)
                .withRawPath(rawPath));
    }

    private static Resolution to(String location) {
        return new Resolution.Redirect(location, RedirectKind.TEMPORARY);
    }
}
