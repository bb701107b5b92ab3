package dev.shortener.http.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.shortener.http.request.BodyFields;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of each request's body. None is ever made: {@link BodyFields#only} accepts its components' names and no others,
 * and the OpenAPI document describes it.
 */
public final class Requests {
    private Requests() {}

    /**
     * A link to make.
     *
     * @param url The target. One with no scheme gets https.
     * @param code A custom code of letters, digits, hyphens and underscores.
     * @param codeLength The length of the generated code.
     * @param reuse Gives the link that the same caller made this way for the same target and options, if there is one.
     *     A link with an expiry, a start, a visit limit or a password is always new.
     */
    public record NewLink(
            @Schema(example = "https://example.com/a/long/path")
            String url,

            @JsonUnwrapped Options options,

            @Schema(pattern = "^[A-Za-z0-9_-]{1,64}$", example = "spring-sale") @Nullable
            String code,

            @Schema(minimum = "3", maximum = "20", example = "5") @Nullable
            Integer codeLength,

            @Nullable Boolean reuse) {}

    /**
     * What to change in a link. A field that is left out stays as it is, and null clears one.
     *
     * @param url The new target.
     */
    public record LinkChanges(
            @Schema(requiredMode = Schema.RequiredMode.NOT_REQUIRED, example = "https://example.com/new")
            String url,

            @JsonUnwrapped Options options) {}

    /**
     * What can be set both on a new link and later.
     *
     * @param expire Seconds from now until the link expires, up to 100 years. Zero is never.
     * @param expiresAt When the link expires, in place of expire.
     * @param startsAt Until then the link is not found.
     * @param maxVisits How many visitors get through, those so far included.
     * @param password What visitors must type.
     * @param tags Up to 20, of up to 64 characters each.
     * @param redirectStatus 301, 302, 307 or 308, in place of the service's own.
     * @param forwardQuery Adds each visitor's query to the target's.
     * @param keepStats Keeps the code and the statistics after the link expires, so that an edit can revive it.
     */
    public record Options(
            @Schema(minimum = "0", example = "3600") @Nullable
            Long expire,

            @Schema(example = "2099-12-31T18:00:00Z") @Nullable
            Instant expiresAt,

            @Schema(example = "2099-01-01T09:00:00Z") @Nullable
            Instant startsAt,

            @Schema(minimum = "1", example = "100") @Nullable
            Long maxVisits,

            @Schema(format = "password") @Nullable String password,
            @Schema(maxLength = 512) @Nullable String title,
            @Nullable List<String> tags,
            @Schema(example = "301") @Nullable Integer redirectStatus,
            @Nullable Boolean forwardQuery,
            @Nullable Boolean keepStats) {}

    /**
     * Links to make.
     *
     * @param links Up to 1,000.
     */
    public record NewLinks(List<NewLink> links) {}

    /**
     * Links to delete.
     *
     * @param codes Up to 1,000.
     */
    public record LinkCodes(List<String> codes) {}

    /**
     * A key to make.
     *
     * @param name Shown in the histories of the links that the key changes.
     */
    public record NewKey(
            @Schema(minLength = 1, maxLength = 64, example = "Newsletter")
            String name,

            @Schema(
                    type = "string",
                    allowableValues = {"read", "create", "admin"})
            String role) {}

    /** A target to shorten. */
    public record Url(
            @Schema(example = "https://example.com/a/long/path")
            String url) {}

    /** A target to shorten. */
    public record OriginalUrl(
            @Schema(example = "https://example.com/a/long/path")
            String originalUrl) {}
}
