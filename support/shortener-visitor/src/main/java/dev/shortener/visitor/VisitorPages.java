package dev.shortener.visitor;

import dev.shortener.domain.Domain;
import dev.shortener.link.LinkInfo;
import dev.shortener.visitor.internal.Emblem;
import dev.shortener.visitor.internal.VisitorTemplates;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The HTML that someone who follows a link may see instead of its target. To change a page, override its method. Methods
 * are called from many threads. Their arguments hold visitors' and users' text, which a page must escape.
 */
public class VisitorPages {
    /**
     * What a page with a form needs. The form has no {@code action}, so that it posts to the address that it was served
     * from, query included.
     *
     * @param shortUrl as it was asked for, without its query
     * @param id for a hidden field named {@code form}, by which a double click is one visit
     * @param referrer for a hidden field named {@code referrer}, by which rules and statistics see where the visitor came
     *     from
     */
    public record Form(String shortUrl, String id, String referrer) {}

    /** The policy has no {@code form-action}, since browsers would apply that to the redirect after the form too. */
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Type", "text/html; charset=utf-8",
            "Content-Security-Policy",
                    "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "no-referrer",
            "Cache-Control", VisitResponse.NEVER);

    private final ZoneId zone;

    /** The standard pages, which show times in this zone. */
    public VisitorPages(ZoneId zone) {
        this.zone = zone;
    }

    /** Sent with each page. They forbid caching, framing, scripts, inline styles, and files from other origins. */
    public Map<String, String> headers() {
        return HEADERS;
    }

    /** Says that no link has this code. */
    public String missing(Domain domain) {
        return notice(
                domain,
                Emblem.UNLINK,
                "This link leads nowhere",
                "Check that you have the whole address. The link may also have been deleted, disabled or blocked.");
    }

    /** Says that the link has not started, but neither when it will nor where it leads. */
    public String early(Domain domain) {
        return notice(
                domain,
                Emblem.CLOCK,
                "This link is not active yet",
                "It is set to start later. Keep the address and try again, or ask whoever sent it when it opens.");
    }

    /** Says that the link has expired or is used up. */
    public String ended(Domain domain) {
        return notice(
                domain,
                Emblem.CLOCK,
                "This link has expired",
                "It was set to work for a limited time or number of visits. Ask whoever sent it for a new one.");
    }

    /** Explains a refusal or an outage. */
    public String problem(Domain domain, HttpProblem problem) {
        if (problem.status() == 503) {
            return notice(
                    domain,
                    Emblem.ALERT,
                    "Back in a moment",
                    "Links cannot be looked up right now. Please try again in a few seconds.");
        }
        return notice(
                domain, problem.status() == 404 ? Emblem.UNLINK : Emblem.ALERT, problem.title(), problem.detail());
    }

    /**
     * The page with one button, whose POST is the visit. Everyone gets it for a link that asks for confirmation. A bot
     * gets it for any guarded link, so that a person who was misclassified as a bot can continue.
     */
    public String neutral(Domain domain, Form form) {
        return aboutLink("neutral", domain, form.shortUrl(), Map.of("formId", form.id(), "referrer", form.referrer()));
    }

    /** A form with a field named {@code password}. */
    public String passwordForm(Domain domain, Form form, boolean wrong) {
        return aboutLink(
                "password",
                domain,
                form.shortUrl(),
                Map.of("formId", form.id(), "referrer", form.referrer(), "wrong", wrong));
    }

    /** Shows where a link leads, as far as {@code info} tells. */
    public String preview(Domain domain, String shortUrl, LinkInfo info) {
        return aboutLink("preview", domain, shortUrl, Map.of("info", info, "shortUrl", shortUrl, "zone", zone));
    }

    /** Where a visitor can report this short URL. The standard forms and preview link to it. By default nowhere. */
    protected Optional<String> reportUrl(Domain domain, String shortUrl) {
        return Optional.empty();
    }

    private String aboutLink(String template, Domain domain, String shortUrl, Map<String, Object> shown) {
        Map<String, Object> parameters = new HashMap<>(shown);
        parameters.put("basePath", domain.basePath());
        reportUrl(domain, shortUrl).ifPresent(url -> parameters.put("reportUrl", url));
        return VisitorTemplates.render(template, parameters);
    }

    private static String notice(Domain domain, Emblem emblem, String title, String detail) {
        return VisitorTemplates.render(
                "notice", Map.of("basePath", domain.basePath(), "emblem", emblem, "title", title, "detail", detail));
    }
}
