package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.admission.Body;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.apache.commons.fileupload.FileItemIterator;
import org.apache.commons.fileupload.FileItemStream;
import org.apache.commons.fileupload.FileUpload;
import org.apache.commons.fileupload.FileUploadException;
import org.apache.commons.fileupload.UploadContext;
import org.jspecify.annotations.Nullable;

/** A multipart form of a CSRF token and then a file. */
final class Upload implements UploadContext {
    private static final int MAX_TOKEN = 64;

    private final HttpRequest<?> request;
    private final Body body;
    private @Nullable FileItemIterator parts;

    Upload(HttpRequest<?> request, Body body) {
        this.request = request;
        this.body = body;
    }

    Form form() {
        try {
            return Form.of(Map.of("csrf", new String(next("csrf").readNBytes(MAX_TOKEN), UTF_8)));
        } catch (IOException e) {
            throw unreadable();
        }
    }

    /** To be called after {@link #form()}. */
    InputStream file() throws IOException {
        return next("file");
    }

    static ShortenerException unreadable() {
        return new ShortenerException(
                Problem.INVALID_REQUEST, "The upload did not arrive whole. Choose the file again.");
    }

    private InputStream next(String name) throws IOException {
        try {
            parts = parts != null ? parts : new FileUpload().getItemIterator(this);
            FileItemStream part = parts.hasNext() ? parts.next() : null;
            if (part == null || !name.equals(part.getFieldName())) {
                throw unreadable();
            }
            return part.openStream();
        } catch (FileUploadException e) {
            throw unreadable();
        }
    }

    @Override
    public InputStream getInputStream() throws IOException {
        return body.open();
    }

    @Override
    public String getContentType() {
        return request.getHeaders().get(HttpHeaders.CONTENT_TYPE, String.class, "");
    }

    @Override
    public String getCharacterEncoding() {
        return UTF_8.name();
    }

    @Override
    public long contentLength() {
        return body.size();
    }

    @Override
    @SuppressWarnings("deprecation") // The interface requires it, and the parser asks contentLength().
    public int getContentLength() {
        return -1;
    }
}
