package dev.shortener.http.front;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.request.BodyFields;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import org.jspecify.annotations.Nullable;

/** What the password page or the neutral page posts to a short URL. A program may leave out any field. */
record VisitForm(
        @Nullable String password,
        @Nullable String id,
        @Nullable String referrer) {
    /** Far longer than the ids that the pages generate. The limit bounds the memory of a queued visit. */
    private static final int MAX_ID_LENGTH = 64;

    static VisitForm read(HttpRequest request, byte[] body) {
        BodyFields fields = BodyFields.of(request.headers().get(HttpHeaderNames.CONTENT_TYPE), body);
        String id = fields.text("form");
        if (id != null && id.length() > MAX_ID_LENGTH) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "The field \"form\" has at most " + MAX_ID_LENGTH + " characters.");
        }
        return new VisitForm(fields.text("password"), id, fields.text("referrer"));
    }
}
