package dev.shortener.http.web;

import dev.shortener.domain.Domain;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.visitor.VisitorPages;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;

/** The pages that visitors see, with what only the service has: the form for reports, and the offer to make a link. */
@Singleton
public final class ServiceVisitorPages extends VisitorPages {
    private final String defaultBaseUrl;

    ServiceVisitorPages(ServiceSettings settings) {
        super(settings.get(Setting.TIME_ZONE));
        this.defaultBaseUrl = settings.baseUrl();
    }

    /** Says that no link has this code, and leads to the home page with the code filled in. */
    public String offer(Domain domain, String code) {
        return Templates.render("offer", Map.of("urls", new Urls("", domain.basePath()), "code", code));
    }

    /** The form is on the default domain alone. */
    @Override
    protected Optional<String> reportUrl(Domain domain, String shortUrl) {
        String base = domain.isDefault() ? domain.basePath() : defaultBaseUrl;
        return Optional.of(new Urls("", base).page("report", "url", shortUrl));
    }
}
