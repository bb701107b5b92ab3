package dev.shortener.http.reply;

import io.micronaut.core.util.SupplierUtil;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.apache.commons.io.IOUtils;

/**
 * Serves a resource from the jar. All clients share one buffer, so a request needs no thread and no copy. Browsers
 * cache the file and revalidate it by its ETag.
 */
public final class PackagedFile {
    private record Content(ByteBuf bytes, String tag) {}

    private final String type;
    private final Supplier<Content> content;

    /** Finds the resource as {@link Class#getResource} does, and reads it when it is first asked for. */
    public PackagedFile(Class<?> owner, String resource, String type) {
        this.type = type;
        this.content = SupplierUtil.memoized(() -> read(Objects.requireNonNull(owner.getResource(resource), resource)));
    }

    public MutableHttpResponse<?> replyTo(HttpRequest<?> request) {
        Content file = content.get();
        // A compressing proxy weakens the ETag by prefixing W/, so the match is by substring.
        boolean unchanged = request.getHeaders().getAll(HttpHeaders.IF_NONE_MATCH).stream()
                .anyMatch(each -> each.contains(file.tag()));
        MutableHttpResponse<?> response = unchanged
                ? HttpResponse.notModified()
                : HttpResponse.ok(file.bytes().duplicate()).contentType(type);
        return response.header(HttpHeaders.ETAG, file.tag())
                .header(HttpHeaders.CACHE_CONTROL, "no-cache")
                .header("X-Content-Type-Options", "nosniff");
    }

    private static Content read(URL resource) {
        try {
            byte[] bytes = IOUtils.toByteArray(resource);
            CRC32 sum = new CRC32();
            sum.update(bytes);
            return new Content(
                    Unpooled.unreleasableBuffer(
                            Unpooled.directBuffer(bytes.length).writeBytes(bytes)),
                    "\"" + Long.toHexString(sum.getValue()) + "\"");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
