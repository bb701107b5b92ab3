package dev.shortener.http.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import java.net.URLEncoder;

/** A reply that a browser saves as a file. */
public final class Downloads {
    private Downloads() {}

    /** The file's name may hold users' text: all but its letters, digits and dots become hyphens. */
    public static <T> MutableHttpResponse<T> of(T body, String mediaType, String fileName) {
        return HttpResponse.ok(body)
                .contentType(mediaType)
                .header(HttpHeaders.CONTENT_DISPOSITION, disposition(fileName))
                .header(HttpHeaders.CACHE_CONTROL, "no-store");
    }

    /** A name outside ASCII is given twice, as RFC 6266 advises, since some clients read only the plain form. */
    private static String disposition(String fileName) {
        String name = fileName.replaceAll("[^\\p{L}\\p{M}\\p{N}._]+", "-");
        String ascii = name.replaceAll("\\P{ASCII}", "_");
        return "attachment; filename=\"" + ascii + "\""
                + (ascii.equals(name) ? "" : "; filename*=UTF-8''" + URLEncoder.encode(name, UTF_8));
    }
}
