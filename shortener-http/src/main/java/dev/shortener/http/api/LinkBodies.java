package dev.shortener.http.api;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.request.BodyFields;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import io.micronaut.http.HttpRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the body of a create or an edit into the core's values. */
final class LinkBodies {
    private static final List<String> NEW_LINK = acceptedNames(Requests.NewLink.class);
    private static final List<String> LINK_CHANGES = acceptedNames(Requests.LinkChanges.class);

    private LinkBodies() {}

    /** The link that a request for a single one asks for. */
    static LinkRequest toRequest(HttpRequest<?> request) {
        String domain = QueryParameters.of(request).only(DomainParameter.NAME).text(DomainParameter.NAME);
        return toRequest(BodyFields.of(request), domain);
    }

    /** The link is on the domain that its body names, or else on the one from the query. */
    static LinkRequest toRequest(BodyFields body, @Nullable String queryDomain) {
        body.only(NEW_LINK);
        String domain = body.text("domain");
        LinkRequest request = LinkRequest.of(body.requiredText("url"), options(body))
                .onDomain(domain == null || domain.isEmpty() ? queryDomain : domain);
        String code = body.text("code");
        if (code != null) {
            request = request.withCode(code);
        }
        Long length = body.number("codeLength");
        if (length != null) {
            request = request.withCodeLength((int) Math.max(0, Math.min(length, Integer.MAX_VALUE)));
        }
        return body.flag("reuse") ? request.reusing() : request;
    }

    static LinkOptions toChanges(BodyFields body) {
        if (body.has("domain")) {
            throw BodyFields.invalid(
                    "A link's 'domain' cannot change. To say which link is meant, put ?domain= in the URL.");
        }
        LinkOptions options = options(body.only(LINK_CHANGES));
        return body.has("url") ? options.target(body.requiredText("url")) : options;
    }

    /** Reads every field but the target. Of several wrong fields, the first in {@link LinkField}'s order is reported. */
    private static LinkOptions options(BodyFields body) {
        LinkOptions options = LinkOptions.none();
        for (LinkField field : LinkField.values()) {
            String name = ApiField.of(field).name();
            if (field == LinkField.EXPIRE) {
                options = withExpiry(options, body);
            } else if (field != LinkField.TARGET && body.has(name)) {
                options = options.set(field, JsonValues.read(field.type(), body, name));
            }
        }
        return options;
    }

    private static LinkOptions withExpiry(LinkOptions options, BodyFields body) {
        if (!body.has("expire") && !body.has("expiresAt")) {
            return options;
        }
        Long given = body.number(
                "expire",
                () -> invalidExpiry(
                        "'expire' is a whole number of seconds from now, up to 100 years. For a date, use 'expiresAt'."));
        long seconds = given == null ? 0 : given;
        Instant end = JsonValues.time(body, "expiresAt");
        if (end != null && seconds != 0) {
            throw invalidExpiry("Give 'expire' or 'expiresAt', not both.");
        }
        return end == null ? options.expireAfter(Duration.ofSeconds(seconds)) : options.expiresAt(end);
    }

    private static List<String> acceptedNames(Class<? extends Record> shape) {
        List<String> names = new ArrayList<>(BodyFields.namesIn(shape));
        names.addAll(
                names.indexOf(Requests.OPTIONS_FOLLOW) + 1,
                ApiField.IN_REQUESTS.stream().map(ApiField::name).toList());
        return List.copyOf(names);
    }

    private static ShortenerException invalidExpiry(String detail) {
        return new ShortenerException(Problem.INVALID_EXPIRY, detail);
    }
}
