package dev.shortener.visitor;

import static dev.shortener.visitor.RequestParts.headers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.link.RedirectKind;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import dev.shortener.visitor.VisitResponse.Body;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitResponseTest {
    private static final String TARGET = "https://example.com/a|b";
    private static final Visit VISIT = Visit.of("abc", Visitor.person().build());
    private static final Resolution REDIRECT = new Resolution.Redirect(TARGET, RedirectKind.TEMPORARY);
    private static final Resolution UNKNOWN = new Resolution.NotFound(Resolution.Reason.UNKNOWN);
    private static final Resolution NO_PASSWORD = new Resolution.PasswordRequired(false);

    @ParameterizedTest
    @CsvSource({
        "GET, PERMANENT, 301",
        "GET, TEMPORARY, 302",
        "HEAD, TEMPORARY_SAME_METHOD, 307",
        "GET, PERMANENT_SAME_METHOD, 308",
        "POST, PERMANENT_SAME_METHOD, 303"
    })
    void redirectHasItsLinksStatusUnlessItAnswersAForm(String method, RedirectKind kind, int status) {
        VisitResponse response = VisitResponse.of(method, headers(), VISIT, new Resolution.Redirect(TARGET, kind));

        assertUncached(response, status, Body.NONE);
        assertThat(response.headers()).containsEntry("location", TARGET);
    }

    @Test
    void endedLinkIsToldFromAnUnknownOne() {
        assertUncached(get(UNKNOWN), 404, Body.UNKNOWN_LINK);
        assertUncached(get(new Resolution.NotFound(Resolution.Reason.ENDED)), 404, Body.ENDED_LINK);
    }

    @Test
    void withheldTargetGetsTheNeutralPage() {
        assertUncached(get(new Resolution.Withheld()), 200, Body.NEUTRAL_PAGE);
    }

    @Test
    void onlyAFailedTryAtThePasswordIsUnauthorized() {
        Visit fromForm = VISIT.withFormId("id");
        VisitResponse wrong = VisitResponse.of("POST", headers(), fromForm, new Resolution.PasswordRequired(true));

        assertUncached(get(NO_PASSWORD), 200, Body.PASSWORD_FORM);
        assertUncached(VisitResponse.of("POST", headers(), fromForm, NO_PASSWORD), 200, Body.PASSWORD_FORM);
        assertUncached(VisitResponse.of("POST", headers(), VISIT, NO_PASSWORD), 401, Body.WRONG_PASSWORD_FORM);
        assertUncached(wrong, 401, Body.WRONG_PASSWORD_FORM);
        assertThat(wrong.headers()).containsKey("www-authenticate");
    }

    @Test
    void prefetchIsRefusedOnlyWhereTheBrowserWouldKeepItForTheClick() {
        RequestHeaders kept = headers("Sec-Purpose", "Prefetch;prerender");

        assertUncached(VisitResponse.of("GET", kept, VISIT, REDIRECT), 403, Body.PREFETCH_REFUSED);
        assertUncached(VisitResponse.of("GET", kept, VISIT, UNKNOWN), 404, Body.UNKNOWN_LINK);
        assertUncached(VisitResponse.of("POST", kept, VISIT, REDIRECT), 303, Body.NONE);
        assertUncached(VisitResponse.of("GET", headers("Purpose", "prefetch"), VISIT, REDIRECT), 302, Body.NONE);
    }

    @Test
    void fallbackIsATemporaryRedirect() {
        VisitResponse response = VisitResponse.fallback(TARGET);

        assertUncached(response, 302, Body.NONE);
        assertThat(response.headers()).containsEntry("location", TARGET);
    }

    @Test
    void endedLinkSendsVisitorsToItsFallback() {
        VisitResponse response = get(new Resolution.NotFound(Resolution.Reason.ENDED, TARGET));

        assertUncached(response, 302, Body.NONE);
        assertThat(response.headers()).containsEntry("location", TARGET);
    }

    private static VisitResponse get(Resolution resolution) {
        return VisitResponse.of("GET", headers(), VISIT, resolution);
    }

    private static void assertUncached(VisitResponse response, int status, Body body) {
        assertThat(response.status()).isEqualTo(status);
        assertThat(response.body()).isEqualTo(body);
        assertThat(response.headers().get("cache-control")).contains("no-store");
    }
}
